#include "games/reversi/search_board.h"

#include <functional>

#include "core/random.h"
#include "games/reversi/evaluation.h"

namespace parlour::reversi {
namespace {

using search::Value;

constexpr int stride = 32;
constexpr Value final_disc_value = 10;
/// A beginner turns as many discs as possible and likes corners, but does not fear their
/// neighbours.
constexpr Value tempting_flip_value = 30;
/// A move into a hollow among the discs opens few new moves to the other side.
constexpr Value empty_neighbour_cost = 12;

SearchBoard::Move move_at(Cell cell) {
    return static_cast<SearchBoard::Move>(cell.y * stride + cell.x);
}

int empty_cells_around(const Board& board, Cell cell) {
    constexpr std::array<int, 8> ones{0, 1, 1, 2, 1, 2, 2, 3};
    int total = 0;
    for (int y = std::max(cell.y - 1, 0); y < std::min(cell.y + 2, board.side()); ++y) {
        total += ones[board.empty_in_row(y) << 1 >> cell.x & 7U];
    }
    return total;
}

}  // namespace

std::optional<Cell> SearchBoard::cell_of(Move move) {
    if (move == pass) return std::nullopt;
    return Cell{move % stride, move / stride};
}

std::uint64_t SearchBoard::hash() const {
    std::uint64_t key = mover();
    for (int y = 0; y < board_.side(); y += 2) {
        key = mix(mix(key + two_rows(board_.discs(0), y)) + two_rows(board_.discs(1), y) + 1);
    }
    return key;
}

std::optional<Value> SearchBoard::result() const {
    if (!board_.over()) return std::nullopt;
    const int own = board_.disc_count(mover());
    const int foe = board_.disc_count(opponent(mover()));
    if (own == foe) return 0;
    // Only a wipe-out cannot be bettered. After any other win, the search looks for a larger one.
    const Value worth = own == 0 || foe == 0
                            ? search::win
                            : largest_estimate + 1000 + final_disc_value * std::abs(own - foe);
    return own > foe ? worth : -worth;
}

Value SearchBoard::evaluate() const {
    return estimate(board_);
}

SearchBoard::Moves SearchBoard::moves() const {
    FixedList<search::Rated<Move>, largest_side * largest_side> rated;
    for_each_cell(board_.moves(), board_.side(), [&](Cell cell) {
        const Value promise = place_value(board_.side(), cell) -
                              empty_neighbour_cost * empty_cells_around(board_, cell);
        // The move breaks ties, so that every standard library sorts alike.
        rated.push_back({move_at(cell), promise * stride * stride + move_at(cell)});
    });
    std::ranges::sort(rated, std::greater{}, &search::Rated<Move>::value);
    Moves moves;
    for (const auto& entry : rated) moves.push_back(entry.move);
    if (moves.empty()) moves.push_back(pass);
    return moves;
}

std::vector<search::Rated<SearchBoard::Move>> SearchBoard::impulses() const {
    if (!board_.can_place()) return {{pass, 0}};
    std::vector<search::Rated<Move>> rated;
    for_each_cell(board_.moves(), board_.side(), [&](Cell cell) {
        const Value greed = tempting_flip_value * static_cast<int>(board_.flips(cell).size());
        rated.push_back({move_at(cell), greed + std::max(place_value(board_.side(), cell), 0) / 6});
    });
    return rated;
}

SearchBoard::Undo SearchBoard::make(Move move) {
    const Board before = board_;
    if (const auto cell = cell_of(move)) {
        board_.place(*cell);
    } else {
        board_.give_turn_to(opponent(mover()));
    }
    return before;
}

}  // namespace parlour::reversi
