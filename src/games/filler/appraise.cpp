#include "games/filler/appraise.h"

#include "games/common/coaching/chances.h"
#include "games/filler/search_board.h"

namespace parlour::filler {
namespace {

/// What the second round's map promises the seat, in cells. It is the same from any first round.
double second_round_lead(Position position, Seat seat) {
    while (position.round() == 1) {
        // Going through the colours in turn soon ends the round, one way or the other.
        const Seat mover = position.to_move().first();
        const std::vector<Hue> free = position.legal_actions(mover);
        const auto next = std::ranges::upper_bound(free, position.board().hue_of(mover));
        position.play(mover, next == free.end() ? free.front() : *next);
    }
    if (position.to_move().empty()) return 0;
    const double lead = 1.0 * SearchBoard(position).evaluate() / SearchBoard::cell_value;
    return position.to_move().contains(seat) ? lead : -lead;
}

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = position.to_move().first();
    SearchBoard board(position);
    // Once all is walled off, the rest is only gathering in.
    const bool contested = board.contested();
    const auto line =
        plain_search(board, thinking, {.sure = 1, .most = contested ? search::max_plies : 2});

    const auto banked = [&](Seat one) { return position.score_of(one) - board.cells_of(one); };
    double lead =
        banked(seat) - banked(opponent(seat)) + 1.0 * line.value / SearchBoard::cell_value;
    int open_cells = contested ? position.board().unowned_cells() : 0;
    if (position.round() < position.round_count()) {
        lead += second_round_lead(position, seat);
        open_cells += position.board().size().area();
    }
    const double scale = 1 + 0.11 * open_cells;
    return {chances_with(lead, scale), Position::notation(line.move)};
}

}  // namespace parlour::filler
