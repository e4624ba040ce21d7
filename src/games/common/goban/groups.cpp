#include "games/common/goban/groups.h"

#include <bit>
#include <numeric>
#include <utility>

namespace parlour::goban {
namespace {

// The fields of a Breath are wide enough for four sides of every spot.
constexpr int count_bits = 12;
constexpr int sum_bits = 20;
static_assert(4 * spot_count < 1 << count_bits && 4 * spot_count * spot_count < 1 << sum_bits);

constexpr std::uint64_t count_in(std::uint64_t breath) {
    return breath % (1 << count_bits);
}

/// A bit for each of `sides` that passes the test. It has no branch, which could not be predicted.
template <class Test>
inline unsigned sides_where(Spot spot, Test test) {
    const auto bit = [&](int index) {
        return static_cast<unsigned>(test(spot + sides[index])) << index;
    };
    return bit(0) | bit(1) | bit(2) | bit(3);
}

}  // namespace

Groups::Groups(Size size) {
    contents_.fill(rim);
    std::iota(heads_.begin(), heads_.end(), 0);
    for (const Cell point : size) open(spot_of(point));
}

Groups::Breath Groups::breath_of(Spot liberty) {
    const Breath spot = liberty;
    return (spot * spot << sum_bits | spot) << count_bits | 1;
}

bool Groups::breathes(Spot stone, Spot besides) const {
    const Breath breath = breaths_[heads_[stone]];
    return breath != count_in(breath) * breath_of(besides);
}

bool Groups::is_suicide(Spot spot, Seat seat) const {
    if (breaths_[spot] != 0) return false;
    // It lives by joining a group that has another liberty, or by taking one that has none.
    const auto breathing = [&](Spot next) { return breathes(next, spot); };
    const unsigned safe = sides_where(spot, breathing);
    return ((sides_with(spot, seat) & safe) | (sides_with(spot, opponent(seat)) & ~safe)) == 0;
}

unsigned Groups::smothered_sides(Spot spot, Seat seat) const {
    return sides_with(spot, seat) &
           sides_where(spot, [&](Spot next) { return breaths_[heads_[next]] == 0; });
}

bool Groups::is_lone_with_one_liberty(Spot stone) const {
    return lengths_[heads_[stone]] == 1 && count_in(breaths_[stone]) == 1;
}

inline unsigned Groups::sides_with(Spot spot, int content) const {
    return sides_where(spot, [&](Spot next) { return contents_[next] == content; });
}

void Groups::place(Spot spot, Seat seat) {
    shut(spot, seat);
    next_[spot] = static_cast<std::int16_t>(spot);
    lengths_[spot] = 1;
    for (unsigned left = sides_with(spot, seat); left != 0; left &= left - 1) {
        const Spot own = heads_[spot];
        const Spot other = heads_[spot + sides[std::countr_zero(left)]];
        if (own == other) continue;
        const bool is_longer = lengths_[own] > lengths_[other];
        join(is_longer ? own : other, is_longer ? other : own);
    }
}

inline void Groups::join(Spot kept, Spot joining) {
    breaths_[kept] += breaths_[joining];
    lengths_[kept] = static_cast<std::int16_t>(lengths_[kept] + lengths_[joining]);
    Spot member = joining;
    do {
        heads_[member] = static_cast<std::int16_t>(kept);
        member = next_[member];
    } while (member != joining);
    std::swap(next_[kept], next_[joining]);
}

void Groups::lift(Spot stone, std::vector<Cell>& lifted) {
    // The head goes last, since until then the others' liberties are booked to it.
    const Spot head = heads_[stone];
    Spot member = head;
    do {
        member = next_[member];
        lifted.push_back(cell_of(member));
        open(member);
    } while (member != head);
}

inline void Groups::open(Spot spot) {
    contents_[spot] = vacant;
    heads_[spot] = static_cast<std::int16_t>(spot);
    Breath own = 0;
#pragma GCC unroll 4
    for (const int side : sides) {
        breaths_[heads_[spot + side]] += breath_of(spot);
        own += static_cast<Breath>(contents_[spot + side] == vacant) * breath_of(spot + side);
    }
    breaths_[spot] = own;
    vacant_.insert(spot);
}

inline void Groups::shut(Spot spot, Seat seat) {
    contents_[spot] = static_cast<std::uint8_t>(seat);
#pragma GCC unroll 4
    for (const int side : sides) breaths_[heads_[spot + side]] -= breath_of(spot);
    vacant_.erase(spot);
}

}  // namespace parlour::goban
