#include "cli/commands/history_report.h"

#include <fmt/core.h>

#include "cli/commands/json.h"
#include "formats/players.h"
#include "store/history/wording.h"

namespace parlour::cli {
namespace {

using history::Entry;
using history::Part;
using history::Totals;

std::string name_or_board(const Message& name, const history::Level& level) {
    return name.empty() ? level.board : english(name);
}

std::string totals_line(const Totals& totals, const std::string& ending) {
    return fmt::format("{:>6}{:>7}{:>7}{:>7}{:>8}{:>8}{:>9}  {}\n", totals.games, totals.wins,
                       totals.draws, totals.losses, totals.helped, totals.streak,
                       totals.best_streak, ending);
}

/// The name comes last, because it may be long.
std::string part_line(const Part& part) {
    if (!part.level) return totals_line(part.totals, part.game);
    std::string ending = name_or_board(level_name(part.game, *part.level), *part.level);
    if (const auto& best = part.totals.best) {
        ending += " (best: " + english(best_text(part.game, *best)) + ')';
    }
    return totals_line(part.totals, ending);
}

std::string entry_line(const Entry& entry) {
    return fmt::format("{:.16}  {:<14} {:<13} {:>7}  {:<9}  {}\n", entry.date, entry.game,
                       english(result_text(entry)), clock_text(entry.time),
                       english(mark_text(entry)), name_or_board(opponent_text(entry), entry.level));
}

double seconds_of(Duration time) {
    return std::chrono::duration<double>(time).count();
}

Json totals_json(const Totals& totals) {
    return {{"games", totals.games},   {"wins", totals.wins},
            {"draws", totals.draws},   {"losses", totals.losses},
            {"helped", totals.helped}, {"practice", totals.kept - totals.games},
            {"streak", totals.streak}, {"best_streak", totals.best_streak}};
}

Json part_json(const Part& part) {
    Json object{{"game", part.game}};
    if (part.level) {
        const auto& best = part.totals.best;
        object["level"] = part.level->word();
        object["board"] = part.level->board;
        object["best_seconds"] = best ? Json(seconds_of(best->time)) : Json();
        object["best_points"] = best ? Json(best->points) : Json();
    }
    object.update(totals_json(part.totals));
    return object;
}

Json entry_json(const Entry& entry) {
    Json object{{"date", entry.date},
                {"game", entry.game},
                {"options", entry.options},
                {"level", entry.level.word()},
                {"result", result_word(entry.result)},
                {"seconds", seconds_of(entry.time)},
                {"moves", entry.moves},
                {"points", entry.points ? Json(*entry.points) : Json()},
                {"helped", entry.helped},
                {"practice", entry.practice},
                {"winners", Json::array()}};
    for (const Seat seat : entry.winners.list()) object["winners"].push_back(seat + 1);
    for (Seat seat = 0; seat < std::ssize(entry.players); ++seat) {
        object["names"].push_back(recorded_name(entry.players, seat));
    }
    return object;
}

}  // namespace

std::string as_text(const HistoryReport& report) {
    if (report.exported) {
        return fmt::format("Games exported: {}\n", *report.exported);
    }
    const history::Statistics& statistics = report.statistics;
    if (statistics.totals.kept == 0) return "No finished games yet.\n";
    std::string text = " Games    Won  Drawn   Lost  Helped  Streak  Longest\n";
    for (const Part& part : statistics.parts) text += part_line(part);
    text += totals_line(statistics.totals, "In all");
    if (const auto& next = statistics.next_level) {
        text += fmt::format("\nTry level {} next. {}\n", next->level, english(next->reason));
    }
    if (!report.latest.empty()) text += '\n';
    for (const Entry& entry : report.latest) text += entry_line(entry);
    return text;
}

std::string as_json(const HistoryReport& report) {
    const history::Statistics& statistics = report.statistics;
    Json object = totals_json(statistics.totals);
    object["next_level"] = statistics.next_level ? Json(statistics.next_level->level) : Json();
    object["parts"] = Json::array();
    object["latest"] = Json::array();
    for (const Part& part : statistics.parts) object["parts"].push_back(part_json(part));
    for (const Entry& entry : report.latest) object["latest"].push_back(entry_json(entry));
    if (report.exported) object["exported"] = *report.exported;
    return json_line(object);
}

}  // namespace parlour::cli
