#include "games/common/goban/chains.h"

#include <utility>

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
    for (const Cell point : size_) {
        contents_[spot_of(point)] = vacant;
        open(spot_of(point));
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
        shut(spot_of(point));
    }
}

bool Chains::is_legal(Spot spot) const {
    if (at(spot) != vacant || spot == ko_ || captor(spot) != vacant) return false;
    for (const int side : sides) {
        const int content = at(spot + side);
        if (content == vacant) return true;
        // It breathes through a friend with a liberty to spare, or by taking an enemy without.
        if (content != rim && (content == mover_) == (liberties(spot + side) > 1)) return true;
    }
    return false;
}

void Chains::play(Spot spot) {
    const Seat seat = std::exchange(mover_, opponent(mover_));
    last_move_ = spot;
    ko_ = nowhere;
    passes_ = spot == nowhere ? passes_ + 1 : 0;
    if (spot == nowhere) return;

    place(spot, seat);
    int taken = 0;
    for (const int side : sides) {
        if (at(spot + side) != mover_ || liberties(spot + side) > 0) continue;
        taken += length(spot + side);
        capture(spot + side);
    }
    prisoners_[seat] += taken;
    if (taken == 1 && length(spot) == 1 && liberties(spot) == 1) ko_ = last_liberty(spot);
}

void Chains::place(Spot spot, Seat seat) {
    shut(spot);
    tell_neighbours(spot, -1);
    contents_[spot] = static_cast<std::uint8_t>(seat);
    heads_[spot] = next_[spot] = static_cast<std::int16_t>(spot);
    chains_[spot] = {.length = 1};
    for (const int side : sides) {
        if (at(spot + side) == vacant) chains_[spot].count_liberty(spot + side, 1);
    }
    for (const int side : sides) {
        if (at(spot + side) != seat || head(spot + side) == head(spot)) continue;
        if (length(spot) > length(spot + side)) {
            join(head(spot), head(spot + side));
        } else {
            join(head(spot + side), head(spot));
        }
    }
}

void Chains::join(Spot kept, Spot joining) {
    Chain& chain = chains_[kept];
    const auto is_counted = [&](Spot liberty) {
        return head(liberty - stride) == kept || head(liberty + 1) == kept ||
               head(liberty + stride) == kept || head(liberty - 1) == kept;
    };
    for_each_stone(joining, [&](Spot stone) {
        for (const int side : sides) {
            const Spot next = stone + side;
            if (at(next) == vacant && !is_counted(next)) chain.count_liberty(next, 1);
        }
        heads_[stone] = static_cast<std::int16_t>(kept);
        ++chain.length;
    });
    std::swap(next_[kept], next_[joining]);
}

void Chains::capture(Spot stone) {
    const auto captor = static_cast<std::uint8_t>(opponent(at(stone)));
    for_each_stone(stone, [&](Spot member) {
        contents_[member] = vacant;
        heads_[member] = nowhere;
        tell_neighbours(member, 1);
        if (closes_) {
            captors_[member] = captor;
        } else {
            open(member);
        }
    });
}

void Chains::tell_neighbours(Spot spot, int change) {
    // What is counted for `nowhere` is never read, which spares a test.
    const Spot up = head(spot - stride);
    const Spot right = head(spot + 1);
    const Spot down = head(spot + stride);
    const Spot left = head(spot - 1);
    chains_[up].count_liberty(spot, change);
    chains_[right != up ? right : nowhere].count_liberty(spot, change);
    chains_[down != up && down != right ? down : nowhere].count_liberty(spot, change);
    chains_[left != up && left != right && left != down ? left : nowhere].count_liberty(spot,
                                                                                        change);
}

void Chains::open(Spot spot) {
    places_in_open_[spot] = static_cast<std::int16_t>(open_count_);
    open_[open_count_++] = static_cast<std::int16_t>(spot);
}

void Chains::shut(Spot spot) {
    const std::int16_t last = open_[--open_count_];
    open_[places_in_open_[spot]] = last;
    places_in_open_[last] = places_in_open_[spot];
}

}  // namespace parlour::goban
