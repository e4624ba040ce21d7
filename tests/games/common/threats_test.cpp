#include "games/common/lines/threats.h"

#include <gtest/gtest.h>

#include "core/random.h"

namespace parlour::test {
namespace {

constexpr Size size{7, 7};

bool makes_five(const Grid<Mark>& marks, Cell cell, Seat seat) {
    return marks[cell] == Mark::none && longest_run(marks, cell, mark_of(seat)).length >= 5;
}

int count_wins(const Grid<Mark>& marks, Seat seat) {
    int wins = 0;
    for (const Cell cell : size) wins += makes_five(marks, cell, seat) ? 1 : 0;
    return wins;
}

bool can_fork(const Grid<Mark>& marks, Seat seat) {
    for (const Cell cell : size) {
        Grid<Mark> after = marks;
        after[cell] = mark_of(seat);
        if (marks[cell] == Mark::none && count_wins(after, seat) > 1) return true;
    }
    return false;
}

TEST(Threats, AgreeWithCountingRuns) {
    Random random(1);
    int forks = 0;
    for (int game = 0; game < 20; ++game) {
        Threats threats(Grid<Mark>(size, Mark::none), Windows(size, 5));
        for (Seat seat = 0; threats.mark_count() < 40; seat = opponent(seat)) {
            const Grid<Mark>& marks = threats.marks();
            for (const Cell cell : size) {
                ASSERT_EQ(threats.wins_at(seat, size.index(cell)), makes_five(marks, cell, seat));
            }
            if (threats.is_one_short(seat)) break;
            ASSERT_EQ(threats.can_fork(seat), can_fork(marks, seat));
            forks += threats.can_fork(seat) ? 1 : 0;
            if (const int cell = random.below(size.area()); threats.is_empty(cell)) {
                threats.put(seat, cell);
            }
        }
    }
    EXPECT_GT(forks, 10);
}

}  // namespace
}  // namespace parlour::test
