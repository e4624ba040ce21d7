#include "games/common/goban/chains.h"

#include <limits>
#include <utility>

#include "games/common/goban/marks.h"

namespace parlour::goban {
namespace {

Spot spot_or_nowhere(std::optional<Cell> point) {
    return point ? spot_of(*point) : nowhere;
}

}  // namespace

Chains::Chains(const Board& board)
    : size_(board.size()),
      mover_(board.mover()),
      passes_(board.passes()),
      prisoners_{board.prisoners(black), board.prisoners(white)},
      ko_(spot_or_nowhere(board.ko())),
      last_move_(spot_or_nowhere(board.last_move())) {
    contents_.fill(rim);
    captors_.fill(vacant);
    arounds_.fill(std::numeric_limits<std::uint16_t>::max());  // The rim all round.
    for (const Cell point : size_) {
        set(spot_of(point), vacant);
        open_.insert(spot_of(point));
    }
    for (const Cell point : size_) {
        const Mark mark = board.stones()[point];
        if (mark != Mark::none) place(spot_of(point), seat_of(mark));
    }
}

void Chains::close_captured_points(const Stones& crosses) {
    closes_ = true;
    for (const Cell point : size_) {
        if (crosses[point] == Mark::none) continue;
        captors_[spot_of(point)] = static_cast<std::uint8_t>(seat_of(crosses[point]));
        open_.erase(spot_of(point));
    }
}

bool Chains::is_legal(Spot spot) const {
    if (at(spot) != vacant || spot == ko_ || captor(spot) != vacant) return false;
    // It may also breathe through a friend with a liberty to spare, or by taking an enemy without.
    const Marks in_atari = tight_sides(*this, spot, 1);
    return (sides_with(*this, spot, vacant) | (sides_with(*this, spot, mover_) & ~in_atari) |
            (sides_with(*this, spot, opponent(mover_)) & in_atari)) != 0;
}

void Chains::play(Spot spot) {
    const Seat seat = std::exchange(mover_, opponent(mover_));
    earlier_move_ = std::exchange(last_move_, spot);
    fresh_count_ = 0;
    ko_ = nowhere;
    passes_ = spot == nowhere ? passes_ + 1 : 0;
    if (spot == nowhere) return;

    place(spot, seat);
    if (weak_sides(*this, spot, mover_, 0) == 0) return;
    int taken = 0;
    for (const int side : sides) {
        if (at(spot + side) != mover_ || liberties(spot + side) > 0) continue;
        taken += length(spot + side);
        capture(spot + side);
    }
    prisoners_[seat] += taken;
    fresh_count_ = closes_ ? 0 : taken;
    if (taken == 1 && length(spot) == 1 && liberties(spot) == 1) ko_ = last_liberty(spot);
}

void Chains::set(Spot spot, int content) {
    const int change = at(spot) ^ content;
    contents_[spot] = static_cast<std::uint8_t>(content);
    // Each neighbour sees this spot from the opposite side, so the order is reversed.
#pragma GCC unroll 8
    for (std::size_t index = 0; index < surroundings.size(); ++index) {
        arounds_[spot + surroundings[index]] ^= static_cast<std::uint16_t>(change << 2 * index);
    }
}

void Chains::place(Spot spot, Seat seat) {
    open_.erase(spot);
    tell_neighbours(spot, -1);
    set(spot, seat);
    heads_[spot] = next_[spot] = static_cast<std::int16_t>(spot);
    Chain lone{.length = 1};
#pragma GCC unroll 4
    for (const int side : sides) lone.count_liberty_if(at(spot + side) == vacant, spot + side);
    chains_[spot] = lone;
    for_each_marked(spot, sides_with(*this, spot, seat), [&](Spot next) {
        if (head(next) == head(spot)) return;
        const bool is_longer = length(spot) > length(next);
        join(head(is_longer ? spot : next), head(is_longer ? next : spot));
    });
}

void Chains::join(Spot kept, Spot joining) {
    Chain& chain = chains_[kept];
    const auto is_new_liberty = [&](Spot spot) {
        const auto other = [&](int side) { return int{head(spot + side) != kept}; };
        return (other(-stride) & other(1) & other(stride) & other(-1)) != 0;
    };
    for_each_stone(joining, [&](Spot stone) {
        for_each_marked(stone, sides_with(*this, stone, vacant),
                        [&](Spot next) { chain.count_liberty_if(is_new_liberty(next), next); });
        heads_[stone] = static_cast<std::int16_t>(kept);
        ++chain.length;
    });
    std::swap(next_[kept], next_[joining]);
}

void Chains::capture(Spot stone) {
    const auto captor = static_cast<std::uint8_t>(opponent(at(stone)));
    for_each_stone(stone, [&](Spot member) {
        set(member, vacant);
        heads_[member] = nowhere;
        tell_neighbours(member, 1);
        if (closes_) {
            captors_[member] = captor;
        } else {
            open_.insert(member);
        }
    });
}

void Chains::tell_neighbours(Spot spot, int change) {
    // A chain that was told already becomes `nowhere`, which is wiped afterwards: no branch.
    const Spot up = head(spot - stride);
    const Spot right = head(spot + 1);
    const Spot down = head(spot + stride);
    const Spot left = head(spot - 1);
    chains_[up].count_liberty(spot, change);
    chains_[right * (right != up)].count_liberty(spot, change);
    chains_[down * (down != up) * (down != right)].count_liberty(spot, change);
    chains_[left * (left != up) * (left != right) * (left != down)].count_liberty(spot, change);
    chains_[nowhere] = {};
}

}  // namespace parlour::goban
