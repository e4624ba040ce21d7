#include "games/tricky_five/tutor.h"

#include <set>

#include "games/common/lines/line_tutor.h"
#include "games/tricky_five/rules.h"

namespace parlour::tricky_five {
namespace {

using namespace line_reasons;

LineReader reader_of(const Observation& seen) {
    return {seen.as<Sight>().board.marks(), {.length = winning_length}};
}

int cost_of(const LineMove& move) {
    return erasures_for(longest_run(move.before.marks(), move.cell, mark_of(move.seat)).length);
}

/// The chance, in whole percent rounded down, that the move erases none of so many marks.
int chance_to_keep(const LineMove& move, int kept) {
    const auto marks = std::ranges::count(move.after.marks().values(), mark_of(move.seat));
    std::int64_t lucky = 100;
    std::int64_t all = 1;
    for (int drawn = 0; drawn < cost_of(move); ++drawn) {
        lucky *= marks - kept - drawn;
        all *= marks - drawn;
    }
    return static_cast<int>(lucky / all);
}

/// How many marks lie in the move's windows that hold so many.
int marks_in_windows(const LineMove& move, int marks) {
    std::set<Cell> cells;
    for (const LineReader::Window& window : move.after.windows(move.seat, move.cell)) {
        if (window.marks != marks) continue;
        for (const Cell cell : window.run.cells(move.after.marks().size())) {
            if (move.after.marks()[cell] != Mark::none) cells.insert(cell);
        }
    }
    return static_cast<int>(cells.size());
}

Message blocks_at_a_cost(const LineMove& move) {
    if (!move.before.wins_at(move.other, move.cell)) return {};
    return say("{0} blocks five in a row, and escapes the eraser {1} times in 100", move.name,
               chance_to_keep(move, 1));
}

Message threatens_at_a_cost(const LineMove& move) {
    const std::vector<Cell> fives = move.before.gaps(move.seat, move.cell, 1);
    const int chance = chance_to_keep(move, marks_in_windows(move, 4));
    if (fives.empty() || chance == 0) return {};
    return say("{0} threatens five at {1}, and those marks escape the eraser {2} times in 100",
               move.name, move.names_of(fives), chance);
}

Message builds_at_a_cost(const LineMove& move) {
    const int chance = chance_to_keep(move, marks_in_windows(move, 3));
    if (move.before.open_lines(move.seat, move.cell, 3) == 0 || chance == 0) return {};
    return say("{0} makes an open three, whose marks escape the eraser {1} times in 100", move.name,
               chance);
}

Message threatens_for_free(const LineMove& move) {
    const std::vector<Cell> fives = move.before.gaps(move.seat, move.cell, 1);
    if (fives.empty()) return {};
    return say("{0} threatens five at {1}, and the gap keeps the eraser away", move.name,
               move.names_of(fives));
}

Message blocks_three(const LineMove& move) {
    if (move.open_lines_blocked(3) > 0) return say("{0} blocks an open three", move.name);
    if (move.before.directions_with(move.other, move.cell, 4) == 0) return {};
    return say("{0} spoils a line in which your opponent has three of the five marks", move.name);
}

Message builds_three(const LineMove& move) {
    const int lines = move.before.directions_with(move.seat, move.cell, 3);
    if (lines == 0) return {};
    return say_count(lines, "{1} gives you three of the five marks in a line, and erases nothing",
                     "{1} gives you three of the five marks in {0} lines, and erases nothing",
                     move.name);
}

Message works_on_twos(const LineMove& move) {
    if (move.open_lines_blocked(2) > 0) {
        return say("{0} blocks an open two, and erases nothing", move.name);
    }
    const int twos = move.before.open_lines(move.seat, move.cell, 2);
    if (twos == 0) return {};
    return say_count(twos, "{1} makes an open two, and erases nothing",
                     "{1} makes {0} open twos, and erases nothing", move.name);
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const LineMove move(reader_of(seen), seen.to_move.first(), Position::parse(action), cell_name);
    if (!move.their_wins.empty()) return first_reason(move, {wins, blocks_a_win});
    if (cost_of(move) > 0) {
        return first_reason(
            move, {blocks_at_a_cost, threatens_at_a_cost, blocks_three, builds_at_a_cost});
    }
    return first_reason(move, {wins, threatens_twice, blocks_a_win, threatens_for_free,
                               blocks_three, builds_three, works_on_twos});
}

std::vector<Threat> threats(const Observation& seen) {
    if (seen.to_move.empty()) return {};
    return line_threats(reader_of(seen), cell_name,
                        say("two ways to five, unless the eraser takes them"));
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::tricky_five
