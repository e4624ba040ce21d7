#include "store/option_files.h"

#include "core/error.h"
#include "core/text.h"
#include "formats/charset.h"
#include "store/files.h"

namespace parlour {
namespace {

constexpr std::size_t largest_file = 1 << 20;

}  // namespace

std::string load_option_file(const FileChoice& choice, const std::filesystem::path& path) {
    try {
        return std::string(data_prefix) +
               choice.read(decode_text(read_file(path, largest_file)).text);
    } catch (const Error& error) {
        throw Error(say("cannot open {0}: {1}", path.string(), error.message()));
    }
}

Settings with_files_loaded(const OptionSchema& schema, Settings settings) {
    for (auto& [name, value] : settings) {
        const OptionSpec* spec = schema.find(name);
        const auto* option = spec ? std::get_if<ChoiceOption>(&spec->kind) : nullptr;
        if (!option || !option->file || option->find(lower_case(value))) continue;
        // Any other word is left for the schema, which refuses a mistyped choice.
        if (!value.starts_with(data_prefix) && may_name_file(value)) {
            value = load_option_file(*option->file, value);
        }
    }
    return settings;
}

}  // namespace parlour
