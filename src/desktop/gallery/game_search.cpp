#include "desktop/gallery/game_search.h"

#include <algorithm>
#include <map>

#include <QStringList>

#include "desktop/look/words.h"

namespace parlour::desktop {
namespace {

enum class Match { whole_name, start_of_name, in_name, in_summary, none };

QStringList wordings(const Message& message) {
    return {folded(translated(message)), folded(QString::fromStdString(english(message)))};
}

bool holds_all(const QStringList& texts, const QStringList& words) {
    return std::ranges::all_of(words,
                               [&](const QString& word) { return !texts.filter(word).isEmpty(); });
}

Match match_of(const GameModel& game, const QString& query) {
    const QStringList names = wordings(game.name);
    const QStringList words = query.split(' ');
    if (names.contains(query)) return Match::whole_name;
    if (std::ranges::any_of(names, [&](const QString& name) { return name.startsWith(query); }))
        return Match::start_of_name;
    if (holds_all(names, words)) return Match::in_name;
    return holds_all(names + wordings(game.summary), words) ? Match::in_summary : Match::none;
}

}  // namespace

QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf(
        [](QChar letter) { return letter.isMark() || letter == u'\'' || letter == u'’'; });
    // Unicode does not take these apart.
    return plain.replace(u'ł', u'l').replace(u'œ', "oe").replace(u'-', u' ').simplified();
}

Games search_games(const Games& games, const QString& query) {
    const QString wanted = folded(query);
    if (wanted.isEmpty()) return games;
    std::multimap<Match, const Game*> ranked;
    for (const Game* game : games) ranked.emplace(match_of(game->model, wanted), game);
    Games found;
    for (const auto& [match, game] : ranked) {
        if (match != Match::none) found.push_back(game);
    }
    return found;
}

}  // namespace parlour::desktop
