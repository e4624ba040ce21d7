#include "desktop/look/words.h"

#include <array>

#include <QCoreApplication>
#include <QStringList>

#include "core/decimal.h"
#include "search/thinking.h"

namespace parlour::desktop {
namespace {

std::string translated_pattern(const Message& message) {
    const std::string source(message.pattern);
    const std::string found =
        QCoreApplication::translate("Parlour", source.c_str(), nullptr, message.count.value_or(-1))
            .toStdString();
    return found == source ? english_pattern(message) : found;
}

Message option_text(const OptionSpec& spec, const std::string& value) {
    if (std::holds_alternative<FlagOption>(spec.kind))
        return value == "true" ? spec.label : Message{};
    if (const auto* option = std::get_if<ChoiceOption>(&spec.kind)) {
        const Choice* choice = option->find(value);
        return choice ? choice->label : option->file->label;
    }
    return say("{0} {1}", spec.label, decimal(value));
}

}  // namespace

QString translated(const Message& message) {
    return QString::fromStdString(render(message, translated_pattern));
}

QString sentence(const Message& message) {
    QString text = translated(message);
    // A leading argument is a name or notation, and keeps its case.
    if (message.pattern.starts_with('{')) return text;
    return text.left(1).toUpper() + text.mid(1);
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
        if (!text.empty()) parts << translated(text);
    }
    return parts.join(" · ");
}

}  // namespace parlour::desktop
