#include "desktop/look/words.h"

#include <array>

#include <QStringList>

#include "core/decimal.h"
#include "desktop/language/language.h"
#include "desktop/language/renewal.h"
#include "search/thinking.h"

namespace parlour::desktop {
namespace {

QString rendered(const Message& message) {
    return QString::fromStdString(render(message, translated_pattern));
}

/// A name or notation keeps its case.
bool starts_verbatim(const Message& message) {
    if (message.pattern.empty()) return false;
    const std::string pattern = translated_pattern(message);
    if (!pattern.starts_with('{')) return false;
    const auto index = static_cast<std::size_t>(pattern[1] - '0');
    return index < message.arguments.size() &&
           (message.arguments[index].pattern.empty() || starts_verbatim(message.arguments[index]));
}

Message option_text(const OptionSpec& spec, const std::string& value) {
    if (std::holds_alternative<FlagOption>(spec.kind))
        return value == "true" ? spec.label : Message{};
    if (const auto* option = std::get_if<ChoiceOption>(&spec.kind)) {
        const Choice* choice = option->find(value);
        return choice ? choice->label : option->file->label;
    }
    return say("{0}: {1}", spec.label, decimal(value));
}

}  // namespace

QString translated(const Message& message) {
    if (message.pattern.empty()) return QString::fromStdString(message.text);
    return renewable([message] { return rendered(message); });
}

QString sentence(const Message& message) {
    return renewable([message] {
        const QString text = rendered(message);
        return starts_verbatim(message) ? text : text.left(1).toUpper() + text.mid(1);
    });
}

Message level_text(int level) {
    const std::array names{say("beginner"), say("easy"),   say("fair"),
                           say("strong"),   say("expert"), say("full strength")};
    return say("Level {0}, {1}", level, names.at(level - lowest_level));
}

QString options_text(const OptionSchema& schema, const Options& options) {
    QStringList parts;
    for (const OptionSpec& spec : schema.specs) {
        const Message text = option_text(spec, options.word(spec.name));
        if (!text.empty()) parts << translated(text).replace(": ", ":\u00a0");
    }
    return parts.join(" · ");
}

}  // namespace parlour::desktop
