#include "cli/commands/show.h"

#include <fmt/core.h>

#include "formats/board_text.h"
#include "store/game_files.h"
#include "table/commentary.h"
#include "table/history.h"

namespace parlour::cli {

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
    return fmt::format(
        "{} ({}), after {}\n\n{}{}\n", english(report.game->name), report.options.brief_text(),
        english(say_count(report.actions, "{0} action", "{0} actions")), position_text(report.seen),
        english(status_text(report.seen, seats, *report.game)));
}

}  // namespace parlour::cli
