#include "games/minesweeper/dealer.h"

#include "core/error.h"
#include "games/minesweeper/solver/logic.h"

namespace parlour::minesweeper {
namespace {

/// Each attempt solves one layout from the start, so the wait is bounded by the cells in all.
int most_attempts(Size size) {
    constexpr int most_cells_solved = 2'000'000;
    constexpr int most_on_a_small_field = 10'000;
    return std::min(most_on_a_small_field, most_cells_solved / size.area());
}

/// A layout that is still stuck after this many attempts is drawn afresh. Endless repairs would
/// sweep the mines of a crowded field into a heap, which is no puzzle.
int attempts_per_draw(Size size) {
    constexpr int least = 60;
    constexpr int cells_per_repair = 16;
    return least + size.area() / cells_per_repair;
}

std::vector<Cell> places_for_mines(const Order& order) {
    std::vector<Cell> places;
    for (const Cell cell : order.size) {
        if (!touches(cell, order.first)) places.push_back(cell);
    }
    return places;
}

/// Uncovers all that logic proves safe, and gives what is known in the end.
Logic solve(const Layout& layout, const Order& order) {
    Logic logic(order.size, order.mine_count);
    logic.reveal(order.first, 0);
    while (const auto finding = logic.next(Depth::pairs)) {
        for (const Cell cell : finding->safe) logic.reveal(cell, layout.number(cell));
    }
    return logic;
}

/// Moves one of the mines at which logic is stuck to a random free place.
void repair(Layout& layout, const Logic& stuck, const std::vector<Cell>& places, Random& random) {
    std::vector<Cell> in_the_way;
    std::vector<Cell> free;
    for (const Cell cell : places) {
        if (!layout.has_mine(cell)) {
            free.push_back(cell);
        } else if (stuck.verdict(cell) == Verdict::unknown && !stuck.clues_around(cell).empty()) {
            in_the_way.push_back(cell);
        }
    }
    if (in_the_way.empty()) {
        // The unknown cells are walled in by proven mines, so open the wall.
        for (const Cell cell : places) {
            if (stuck.verdict(cell) == Verdict::mine && !stuck.unknown_around(cell).empty()) {
                in_the_way.push_back(cell);
            }
        }
    }
    layout.toggle(random.pick(in_the_way));
    layout.toggle(random.pick(free));
}

}  // namespace

Layout deal_at_random(const Order& order, Random& random) {
    std::vector<Cell> places = places_for_mines(order);
    random.shuffle(places);
    Layout layout(order.size);
    for (int laid = 0; laid < order.mine_count; ++laid) layout.toggle(places[laid]);
    return layout;
}

Layout deal_without_guesses(const Order& order, Random& random) {
    const std::vector<Cell> places = places_for_mines(order);
    Layout layout(order.size);
    for (int attempt = 0; attempt < most_attempts(order.size); ++attempt) {
        if (attempt % attempts_per_draw(order.size) == 0) layout = deal_at_random(order, random);
        const Logic logic = solve(layout, order);
        if (logic.unknown_count() == logic.unplaced_mines()) return layout;
        repair(layout, logic, places, random);
    }
    throw Error(say_count(
        order.mine_count, "no field with {0} mine was found that needs no guess; try another cell",
        "no field with {0} mines was found that needs no guess; try fewer mines or another cell"));
}

}  // namespace parlour::minesweeper
