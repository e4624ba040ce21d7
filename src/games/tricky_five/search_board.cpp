#include "games/tricky_five/search_board.h"

namespace parlour::tricky_five {
namespace {

using search::Value;

// The mover's lines count for more, since it can extend them first.
constexpr Weights movers_lines{1, 4, 20};
constexpr Weights waiting_lines{1, 3, 12};
/// For a fork that the mover can make, if the eraser is sure to spare it.
constexpr Value fork = 250;
/// Every mark, however idle, may draw the eraser away from one that matters.
constexpr Value spare_mark = 20;

// Chance makes the tree so wide that a short list, searched deeper, plays better.
constexpr int most_free_moves = 6;
constexpr int most_costly_moves = 3;

}  // namespace

SearchBoard::SearchBoard(const MarkBoard& board)
    : FiveSearchBoard({board.marks(), Windows(board.size(), winning_length)},
                      board.to_move().first()) {}

std::optional<Value> SearchBoard::result() const {
    if (const auto end = ending()) return end;
    if (threats_.is_one_short(mover())) return search::win - 1;
    return std::nullopt;
}

Value SearchBoard::evaluate() const {
    const int marks = threats_.mark_count(mover());
    Value value =
        lead(movers_lines, waiting_lines) + spare_mark * (marks - threats_.mark_count(waiting()));
    if (threats_.can_fork(mover())) {
        // The chance that both erasures miss the four, once it is made.
        value += fork * (marks - 3) * (marks - 4) / ((marks + 1) * marks);
    }
    return std::clamp(value, -search::max_estimate, search::max_estimate);
}

SearchBoard::Moves SearchBoard::moves() const {
    // Free moves come first: they are often as good, and far quicker to judge.
    Moves free;
    Moves costly;
    for (const Move cell : FiveSearchBoard::moves()) {
        (cost_of(mover(), cell) == 0 ? free : costly).push_back(cell);
    }
    free.truncate(most_free_moves);
    costly.truncate(most_costly_moves);
    for (const Move cell : costly) free.push_back(cell);
    return free;
}

Erasures SearchBoard::chances_after(Move cell) const {
    return likely_erasures(threats_, waiting(), cost_of(waiting(), cell));
}

int SearchBoard::cost_of(Seat seat, Move cell) const {
    const Grid<Mark>& marks = threats_.marks();
    return erasures_for(longest_run(marks, marks.size().cell(cell), mark_of(seat)).length);
}

void SearchBoard::apply(const Erasure& erasure) {
    for (const int cell : erasure) threats_.take_away(waiting(), cell);
}

void SearchBoard::revert(const Erasure& erasure) {
    for (const int cell : erasure) threats_.put(waiting(), cell);
}

}  // namespace parlour::tricky_five
