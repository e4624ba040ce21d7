#include "games/four_in_a_row/search_board.h"

#include <bit>

namespace parlour::four_in_a_row {
namespace {

using search::Value;
using Columns = SearchBoard::Columns;

// In judging a position. Windows with three marks are judged by where their gaps lie.
constexpr Weights line_weights{3, 10, 0};
constexpr Value any_threat = 30;
constexpr Value timely_threat = 100;
constexpr Value stacked_threats = 250;
// In choosing the columns to look at first.
constexpr Weights extending{4, 16, 0};
constexpr Weights blocking{3, 10, 0};
// A beginner builds more than blocks, and may miss a threat in the heat of an attack.
constexpr Weights eager_extending{6, 20, 0};
constexpr Weights careless_blocking{4, 6, 0};
constexpr Value blocking_a_three = 90;

constexpr int columns_noticed = 6;

constexpr Columns bit(Column column) {
    return Columns{1} << column;
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : LineSearchBoard({position.board().marks(),
                       Windows(position.board().size(), winning_length, position.steps())},
                      position.to_move().first()),
      size_(position.board().size()) {
    int empties = 0;
    for (Column column = 0; column < size_.width; ++column) {
        room_[column] = position.room_in(column);
        empties += room_[column];
    }
    last_seat_ = (mover() + empties - 1) % 2;
    tops_ = survey();
}

SearchBoard::Tops SearchBoard::survey() const {
    Tops tops;
    for (Column column = 0; column < size_.width; ++column) {
        if (room_[column] == 0) continue;
        const int cell = landing(column);
        tops.open |= bit(column);
        if (threats_.wins_at(mover(), cell)) tops.winning |= bit(column);
        if (threats_.wins_at(waiting(), cell)) tops.blocking |= bit(column);
        if (room_[column] > 1 && threats_.wins_at(waiting(), cell - size_.width)) {
            tops.fatal |= bit(column);
        }
    }
    return tops;
}

Columns SearchBoard::safe_columns() const {
    if (tops_.blocking == 0) return tops_.open & ~tops_.fatal;
    return std::has_single_bit(tops_.blocking) ? tops_.blocking & ~tops_.fatal : 0;
}

std::optional<Value> SearchBoard::result() const {
    if (const auto end = ending()) return end;
    if (tops_.winning != 0) return search::win - 1;
    if (safe_columns() == 0) return -(search::win - 2);
    return std::nullopt;
}

Value SearchBoard::evaluate() const {
    Value value = lead(line_weights, line_weights);
    if (threats_.is_one_short(0) || threats_.is_one_short(1)) {
        for (Column column = 0; column < size_.width; ++column) value += threats_in(column);
    }
    return std::clamp(value, -search::max_estimate, search::max_estimate);
}

Value SearchBoard::threats_in(Column column) const {
    // A cell that wins has a mark next to it, so none lies far above the columns on each side.
    const int left = room_[std::max(column - 1, 0)];
    const int right = room_[std::min(column + 1, size_.width - 1)];
    const int top = std::max(std::min(left, right) - 1, 0);

    std::array<Value, 2> worth{};
    std::array<bool, 2> wins_below{};
    for (int row = room_[column] - 2; row >= top; --row) {
        const int cell = size_.index({column, row});
        const std::array wins{threats_.wins_at(0, cell), threats_.wins_at(1, cell)};
        // Nobody plays beneath a threat until the other columns are full. Then the count of cells
        // decides who must, and the other seat gets this one (Allis, 1988).
        const Seat heir = (last_seat_ + row) % 2;
        for (const Seat seat : {0, 1}) {
            // Play never gets past the other seat's threat just below.
            if (!wins[seat] || wins_below[opponent(seat)]) continue;
            const Value threat = seat == heir ? timely_threat : any_threat;
            worth[seat] = std::max(worth[seat], wins_below[seat] ? stacked_threats : threat);
        }
        if (worth[heir] >= timely_threat) break;
        wins_below = wins;
    }
    return worth[mover()] - worth[waiting()];
}

SearchBoard::Moves SearchBoard::moves() const {
    Columns columns = tops_.winning;
    for (const Columns next_best : {safe_columns(), tops_.blocking, tops_.open}) {
        if (columns == 0) columns = next_best;
    }
    Shortlist best(tops_.winning != 0 ? 1 : Shortlist::capacity);
    for (; columns != 0; columns &= columns - 1) {
        const Column column = std::countr_zero(columns);
        const int cell = landing(column);
        // Playing beneath one's own threat only gets it blocked.
        const bool wastes = room_[column] > 1 && threats_.wins_at(mover(), cell - size_.width);
        const int rating = extending.of(threats_.through(mover(), cell)) +
                           blocking.of(threats_.through(waiting(), cell)) + centrality(column);
        best.offer(column, wastes ? 1 : 2 + rating);
    }
    return best.moves();
}

std::vector<search::Rated<SearchBoard::Move>> SearchBoard::impulses() const {
    if (tops_.winning != 0) return {{moves()[0], 0}};
    const auto appeal = [this](Column column) {
        const int cell = landing(column);
        return 1 + centrality(column) + eager_extending.of(threats_.through(mover(), cell)) +
               careless_blocking.of(threats_.through(waiting(), cell)) +
               ((tops_.blocking & bit(column)) != 0 ? blocking_a_three : 0);
    };
    Shortlist noticed(columns_noticed);
    for (Column column = 0; column < size_.width; ++column) {
        if (room_[column] > 0) noticed.offer(column, appeal(column));
    }
    std::vector<search::Rated<Move>> rated;
    for (const Column column : noticed.moves()) rated.push_back({column, appeal(column)});
    return rated;
}

SearchBoard::Undo SearchBoard::make(Column column) {
    place(landing(column));
    --room_[column];
    return std::exchange(tops_, survey());
}

void SearchBoard::unmake(Column column, const Undo& before) {
    ++room_[column];
    lift(landing(column));
    tops_ = before;
}

}  // namespace parlour::four_in_a_row
