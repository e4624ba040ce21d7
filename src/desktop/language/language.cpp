#include "desktop/language/language.h"

#include <algorithm>
#include <memory>

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "core/text.h"
#include "desktop/language/renewal.h"

namespace parlour::desktop {
namespace {

constexpr Language source_language = languages.front();

struct InUse {
    std::string_view chosen;
    std::string_view code = source_language.code;
    /// Null for English, which loads nothing. The application owns them.
    QTranslator* own_words = nullptr;
    QTranslator* words_of_qt = nullptr;
};

InUse& in_use() {
    static InUse state;
    return state;
}

Language system_language() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = find_language(name.toStdString())) return *language;
    }
    return source_language;
}

/// The system's own, if it speaks the language: Canadians write dates otherwise than the French.
QLocale locale_for(const QString& code) {
    const QLocale usual(code);
    return usual.language() == QLocale::system().language() ? QLocale::system() : usual;
}

/// Null if there is no such file, which leaves its texts in English.
QTranslator* load(const QString& name, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(name, folder) ? translator.release() : nullptr;
}

void load_words(const QString& code) {
    InUse& state = in_use();
    delete std::exchange(state.own_words, nullptr);
    delete std::exchange(state.words_of_qt, nullptr);
    if (state.code == source_language.code) return;
    state.own_words = load("parlour_" + code, ":/translations");
    state.words_of_qt = load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    if (state.words_of_qt) QCoreApplication::installTranslator(state.words_of_qt);
}

}  // namespace

std::optional<Language> find_language(std::string_view code) {
    const std::string bare = lower_case(code.substr(0, code.find_first_of("_-.@")));
    const auto* const found = std::ranges::find(languages, bare, &Language::code);
    return found == languages.end() ? std::nullopt : std::optional(*found);
}

void use_language(std::string_view code) {
    InUse& state = in_use();
    const auto chosen = find_language(code);
    const Language language = chosen ? *chosen : system_language();
    state.chosen = chosen ? chosen->code : "";
    const QString name = QString::fromUtf8(language.code);
    QLocale::setDefault(locale_for(name));
    if (std::exchange(state.code, language.code) == language.code) return;
    load_words(name);
    renew_everything();
}

std::string_view chosen_language() {
    return in_use().chosen;
}

std::string translated_pattern(const Message& message) {
    const QTranslator* words = in_use().own_words;
    if (!words) return english_pattern(message);
    const int count = message.count ? std::abs(*message.count) : -1;
    const QString found =
        words->translate("Parlour", std::string(message.pattern).c_str(), nullptr, count);
    return found.isEmpty() ? english_pattern(message) : found.toStdString();
}

}  // namespace parlour::desktop
