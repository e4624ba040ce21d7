#include "games/minesweeper/hint.h"

#include "games/common/board/cell_names.h"
#include "games/minesweeper/rules.h"
#include "games/minesweeper/solver/guess.h"

namespace parlour::minesweeper {
namespace {

Hint point_at(const Sight& sight, Cell cell, Message reason) {
    if (sight.tiles[cell].cover == Cover::flagged) {
        reason = say("{0}; take its flag off first", reason);
    }
    return {move_name(sight.step_to_uncover(cell)), std::move(reason)};
}

Message why_safe(const Sight& sight, const Logic& logic, const Finding& finding) {
    if (finding.rule == Finding::Rule::count) return say("the numbers account for every mine");

    const int number = sight.tiles[finding.clue].number;
    const std::string clue = cell_name(finding.clue);
    if (finding.rule == Finding::Rule::pair) {
        return say(
            "the {0} at {1} must have its remaining mines in the cells that it shares with the {2} "
            "at {3}",
            number, clue, int{sight.tiles[finding.other].number}, cell_name(finding.other));
    }
    if (number == 0) return say("{0} has no mine around it", clue);
    std::vector<Cell> mines;
    for (const Cell cell : neighbours(sight.size(), finding.clue)) {
        if (logic.verdict(cell) == Verdict::mine) mines.push_back(cell);
    }
    return say_count(number, "the {0} at {1} must have its mine at {2}",
                     "the {0} at {1} must have its mines at {2}", clue, cell_names(mines, ", "));
}

Message safe_at_first(Cell cell) {
    return say("{0} is safe: the first cell is never a mine", cell_name(cell));
}

Message safe_by(const Sight& sight, const Logic& logic, const Finding& finding, Cell cell) {
    return say("{0} is safe: {1}", cell_name(cell), why_safe(sight, logic, finding));
}

/// Empty unless no cell is less risky.
Message least_risky(const Logic& logic, const Risks& risks, Cell cell) {
    constexpr double rounding = 1e-12;
    if (risks[cell] == 0) {
        return say("{0} is safe: no way to lay the mines that fits all the numbers has one there",
                   cell_name(cell));
    }
    for (const Cell other : logic.size()) {
        if (!logic.is_clue(other) && risks[other] < risks[cell] - rounding) return {};
    }
    return say("no cell is sure to be safe; {0} is least risky, at {1}% for a mine",
               cell_name(cell), percent(risks[cell]));
}

Hint hint_by_odds(const Sight& sight, const Logic& logic, Thinking& thinking) {
    const auto odds = exact_odds(logic, thinking);
    if (!odds) {
        const Cell cell = by_risk(logic, rough_risks(logic)).front();
        return point_at(
            sight, cell,
            say("the numbers are too tangled to work out the odds; {0} looks least risky",
                cell_name(cell)));
    }
    const Cell cell = by_risk(logic, odds->risks).front();
    return point_at(sight, cell, least_risky(logic, odds->risks, cell));
}

Message why_uncover(const Sight& sight, Cell cell, Thinking& thinking) {
    if (sight.count(Cover::open) == 0) return safe_at_first(cell);
    Logic logic(sight);
    while (const auto finding = logic.next(Depth::pairs)) {
        if (logic.verdict(cell) != Verdict::safe) continue;
        return safe_by(sight, logic, *finding, cell);
    }
    const auto odds = exact_odds(logic, thinking);
    return odds ? least_risky(logic, odds->risks, cell) : Message{};
}

Message why_flag(const Sight& sight, Cell cell, Thinking& thinking) {
    const std::string name = cell_name(cell);
    Logic logic(sight);
    logic.exhaust(Depth::pairs);
    for (const Cell clue : logic.clues_around(cell)) {
        const int number = sight.tiles[clue].number;
        const int closed =
            sight.around(clue, Cover::covered).size() + sight.around(clue, Cover::flagged).size();
        if (number != closed) continue;
        return say_count(number, "flag {1}: the {0} at {2} has no other place for its mine",
                         "flag {1}: the {0} at {2} has only just room for its mines", name,
                         cell_name(clue));
    }
    const auto odds = exact_odds(logic, thinking);
    if (!odds || odds->risks[cell] != 1) return {};
    return say("flag {0}: every way to lay the mines that fits all the numbers has one there",
               name);
}

Message why_chord(const Sight& sight, Cell clue) {
    Logic logic(sight);
    logic.exhaust(Depth::pairs);
    const auto is_safe = [&](Cell cell) { return logic.verdict(cell) == Verdict::safe; };
    if (!std::ranges::all_of(sight.around(clue, Cover::covered), is_safe)) return {};
    return say("clear around {0}: its flags are proved right, so its other neighbours are safe",
               cell_name(clue));
}

}  // namespace

Hint give_hint(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    if (sight.count(Cover::open) == 0) {
        const Cell cell = opening_cell(sight.size());
        return point_at(sight, cell, safe_at_first(cell));
    }
    Logic logic(sight);
    while (const auto finding = logic.next(Depth::pairs)) {
        if (finding->safe.empty()) continue;
        const Cell cell = finding->safe[0];
        return point_at(sight, cell, safe_by(sight, logic, *finding, cell));
    }
    return hint_by_odds(sight, logic, thinking);
}

Message explain(const Observation& seen, std::string_view action, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const auto [kind, cell] = Field::parse(action);
    if (kind == Move::Kind::chord) return why_chord(sight, cell);
    if (kind == Move::Kind::flag && sight.tiles[cell].cover == Cover::covered)
        return why_flag(sight, cell, thinking);
    Message reason = why_uncover(sight, cell, thinking);
    return reason.empty() ? reason : point_at(sight, cell, std::move(reason)).reason;
}

}  // namespace parlour::minesweeper
