#include "games/gomoku/search_board.h"

namespace parlour::gomoku {
namespace {

// The mover's lines count for more, since it can extend them first.
constexpr Weights movers_lines{1, 9, 36};
constexpr Weights waiting_lines{1, 7, 20};

Threats threats_of(const Position& position) {
    return {position.board().marks(),
            Windows(position.board().size(), winning_length, position.edges()),
            position.overlines_win() ? Overlines::win : Overlines::fail};
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : FiveSearchBoard(threats_of(position), position.to_move().first()) {}

std::optional<search::Value> SearchBoard::result() const {
    if (const auto end = ending()) return end;
    if (threats_.is_one_short(mover())) return search::win - 1;
    if (is_quiet() && threats_.can_fork(mover())) return search::win - 3;
    return std::nullopt;
}

search::Value SearchBoard::evaluate() const {
    return std::clamp(lead(movers_lines, waiting_lines), -search::max_estimate,
                      search::max_estimate);
}

}  // namespace parlour::gomoku
