#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/shared_arguments.h"
#include "formats/board_text.h"
#include "formats/game_json.h"
#include "store/game_files.h"
#include "table/commentary.h"
#include "table/history.h"

namespace parlour::cli {
namespace {

struct ShownPosition {
    const GameModel* game = nullptr;
    Options options;
    Observation seen;  ///< By a spectator.
    /// For the first seat to move; missing where the list would be huge.
    std::optional<std::vector<std::string>> legal;
    int actions = 0;
};

ShownPosition show(const PositionRequest& position, const std::optional<std::string>& save_as) {
    const History history(open_position(position));
    const auto warn = [&](const Message& loss) {
        if (position.tell) position.tell(loss);
        return true;
    };
    if (save_as) save_game(history.record(), *save_as, {position.source, warn});
    const Standing& now = history.now();
    return {.game = history.record().game,
            .options = history.record().start.options,
            .seen = now.observe(spectator),
            .legal = now.over() ? std::vector<std::string>{}
                                : now.state().legal_actions(now.to_move().first()),
            .actions = now.action_count()};
}

std::string as_text(const ShownPosition& report) {
    // A spectator is nobody's "you", so the seats go by their numbers.
    Players seats(report.seen.scores.size());
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        seats[seat].name = fmt::format("Seat {}", seat + 1);
    }
    std::string title = english(report.game->name);
    if (const std::string options = report.options.brief_text(); !options.empty())
        title += fmt::format(" ({})", options);
    return fmt::format("{}, after {}\n\n{}{}\n", title,
                       english(say_count(report.actions, "{0} action", "{0} actions")),
                       position_text(report.seen),
                       english(status_text(report.seen, seats, *report.game)));
}

std::string as_json(const ShownPosition& report) {
    const Observation& seen = report.seen;
    const TextBoard board = seen.sight->text_board();
    return json_line({{"game", report.game->id},
                      {"over", seen.outcome.has_value()},
                      {"to_move", seat_numbers(seen.to_move)},
                      {"legal", report.legal ? Json(*report.legal) : Json()},
                      {"scores", array_of(seen.scores, json_number)},
                      {"winners", seat_numbers(seen.outcome ? seen.outcome->winners : SeatSet{})},
                      {"board", board.rows},
                      {"notes", array_of(board.notes, english)},
                      {"actions", report.actions}});
}

}  // namespace

void declare_show(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& path = command.keep<std::optional<std::string>>();
    command.text("--save", path, "Also save the game, in its extension's format").shown_as("FILE");
    command.reports([&] { return show(position, path); });
}

}  // namespace parlour::cli
