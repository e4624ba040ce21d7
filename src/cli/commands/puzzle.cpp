#include <ctime>

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "coach/puzzle/attempt.h"
#include "core/text.h"
#include "formats/board_text.h"
#include "games/catalog.h"
#include "table/history.h"

namespace parlour::cli {
namespace {

using coach::Date;

struct DailyPuzzle {
    Date date;
    coach::Puzzle puzzle;
    bool tells_answer = false;
};

Date date_of(int year, int month, int day) {
    return std::chrono::year(year) / month / day;
}

Date today() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return date_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

Date parse_date(std::string_view text) {
    const auto parts = split(trimmed(text), '-');
    const auto part = [&](std::size_t index, int most) {
        const int number = parts.size() == 3 ? parse_integer(parts[index]).value_or(0) : 0;
        return number <= most ? number : 0;
    };
    const Date date = date_of(part(0, 9999), part(1, 12), part(2, 31));
    if (!date.ok() || date.year() < std::chrono::year(1000)) {
        throw Error(say("--date takes a day of the calendar as YYYY-MM-DD, not {0}", quote(text)));
    }
    return date;
}

std::string date_text(Date date) {
    return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                       unsigned{date.day()});
}

DailyPuzzle daily_puzzle(const GameModel& game, Date date, bool tells_answer) {
    if (coach::has_puzzles(game))
        return {date, coach::find_puzzle(game, date).value(), tells_answer};
    std::vector<std::string> ids;
    for (const Game& other : catalog()) {
        if (coach::has_puzzles(other.model)) ids.emplace_back(other.model.id);
    }
    throw Error(
        say("{0} has no daily puzzle; the games that do are {1}", game.id, join(ids, ", ")));
}

std::vector<std::string> moves_of(const History& history) {
    std::vector<std::string> moves(history.length());
    for (int index = 0; index < history.length(); ++index) moves[index] = history.step(index).text;
    return moves;
}

std::string as_text(const DailyPuzzle& report) {
    const History history(report.puzzle.record);
    const Record& record = history.record();
    return fmt::format("{} ({}), the puzzle of {}\n\n{}Seat {} to move. {}\n{}\n",
                       english(record.game->name), record.start.options.brief_text(),
                       date_text(report.date), position_text(history.now().observe(spectator)),
                       history.now().to_move().first() + 1, english(report.puzzle.task),
                       report.tells_answer
                           ? "The answer: " + join(coach::main_line(report.puzzle), " ")
                           : "Add --answer to see the answer.");
}

std::string as_json(const DailyPuzzle& report) {
    const coach::Puzzle& puzzle = report.puzzle;
    const History history(puzzle.record);
    std::vector<std::string> settings;
    for (const Setting& setting : puzzle.record.start.options.settings()) {
        settings.push_back(setting.name + '=' + setting.value);
    }
    const auto unless_zero = [](int number) { return number == 0 ? Json() : Json(number); };
    const Json value{{"game", puzzle.record.game->id},
                     {"date", date_text(report.date)},
                     {"set", settings},
                     {"seed", puzzle.record.start.seed},
                     {"moves", moves_of(history)},
                     {"board", history.now().observe(spectator).sight->text_board().rows},
                     {"to_move", Json::array({history.now().to_move().first() + 1})},
                     {"goal", coach::goal_word(puzzle.goal.kind)},
                     {"turns", unless_zero(puzzle.goal.turns)},
                     {"points", unless_zero(puzzle.goal.points)},
                     {"task", english(puzzle.task)},
                     {"answer", puzzle.answer},
                     {"line", coach::main_line(puzzle)}};
    return json_line(value);
}

}  // namespace

void declare_puzzle(Command& command) {
    auto& game = command.keep<std::string>();
    auto& date = command.keep<std::optional<std::string>>();
    auto& answer = command.keep<bool>();
    command.text("GAME", game, "A game's id").required();
    command.text("--date", date, "Today unless given").shown_as("YYYY-MM-DD");
    command.flag("--answer", answer, "Print the answer too");
    command.reports([&] {
        return daily_puzzle(find_game(game).model, date ? parse_date(*date) : today(), answer);
    });
}

}  // namespace parlour::cli
