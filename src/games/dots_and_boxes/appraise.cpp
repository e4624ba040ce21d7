#include "games/dots_and_boxes/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/dots_and_boxes/engine/search_board.h"

namespace parlour::dots_and_boxes {
namespace {

/// Until the chains have formed, most of the game still hangs on who gets control of them.
double scale_for(const Web& web, int safe_lines_unseen) {
    constexpr double with_chains_known = 100;
    constexpr double each_box = 6;
    return with_chains_known + (safe_lines_unseen > 0 ? each_box * web.coins_left() : 0);
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = position.to_move().first();
    const std::vector<Line> lines = position.legal_actions(seat);
    Web web(position, lines);
    int lead = position.boxes_of(seat) - position.boxes_of(opponent(seat));

    std::optional<String> first = free_box(web.runs());
    const auto action_or = [&](String other) {
        return Position::notation(lines[first.value_or(other)]);
    };
    while (const auto box = free_box(web.runs())) lead += web.cut(*box);
    if (web.strings_left() == 0) return proved_appraisal(lead, action_or(0));

    const int safe_lines = static_cast<int>(web.safe_strings().size());
    SearchBoard board(web, lead, thinking);
    // With more safe lines than it can list, a deeper search would see nothing more.
    const int turns = safe_lines > SearchBoard::most_safe_moves
                          ? 1
                          : std::min(web.strings_left(), search::max_plies);
    const auto line = plain_search(board, thinking, {.sure = 1, .most = turns});
    // Each safe line that is drawn spoils about one other.
    const double scale = scale_for(web, safe_lines - 2 * line.depth);
    return {chances_with(line.value, scale), action_or(line.move)};
}

}  // namespace parlour::dots_and_boxes
