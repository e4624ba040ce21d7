#include "games/gomoku/threats.h"

namespace parlour::gomoku {
namespace {

void add(std::int8_t& count, int amount) {
    count = static_cast<std::int8_t>(count + amount);
}

}  // namespace

Threats::Threats(const Position& position)
    : windows_(position.stones().size(), winning_length, position.edges()),
      overlines_win_(position.overlines_win()),
      taken_(position.stones().size().area()),
      contents_(windows_.count()),
      tallies_(taken_.size()) {
    const std::vector<Mark>& marks = position.stones().values();
    for (int point = 0; point < std::ssize(marks); ++point) {
        if (marks[point] != Mark::none) put(seat_of(marks[point]), point);
    }
}

inline void Threats::count(int window, int times) {
    const Contents contents = contents_[window];
    const Seat seat = contents.inside[0] > 0 ? 0 : 1;
    const int stones = contents.live_stones(seat);
    if (stones == 0) return;
    totals_[seat][stones] += times;
    auto* const tallies = tallies_.data();  // Read once: writing bytes might alias the vector.
    for (const int point : windows_.cells(window)) add(tallies[point][seat][stones], times);
}

void Threats::change(Seat seat, int point, int stones) {
    add(taken_[point], stones);
    for (const int window : windows_.through(point)) {
        count(window, -1);
        add(contents_[window].inside[seat], stones);
        count(window, 1);
    }
    if (overlines_win_) return;
    for (const int window : windows_.flanked_by(point)) {
        count(window, -1);
        add(contents_[window].flanking[seat], stones);
        count(window, 1);
    }
}

bool Threats::can_fork(Seat seat) const {
    if (total(seat)[3] < 2) return false;
    for (int point = 0; point < std::ssize(taken_); ++point) {
        if (through(seat, point)[3] >= 2 && is_empty(point) && forks_at(seat, point)) return true;
    }
    return false;
}

bool Threats::forks_at(Seat seat, int point) const {
    std::optional<int> first_gap;
    for (const int window : windows_.through(point)) {
        if (contents_[window].live_stones(seat) != 3) continue;
        for (const int gap : windows_.cells(window)) {
            if (gap == point || !is_empty(gap)) continue;
            if (first_gap && gap != *first_gap) return true;
            first_gap = gap;
        }
    }
    return false;
}

}  // namespace parlour::gomoku
