#include "games/minesweeper/solver/logic.h"

#include <algorithm>

namespace parlour::minesweeper {

Logic::Logic(Size size, int mine_count)
    : notes_(size), unknown_count_(size.area()), unplaced_mines_(mine_count) {
    const auto span = [](int at, int length) { return at == 0 || at == length - 1 ? 2 : 3; };
    for (const Cell cell : size) {
        notes_[cell].room = span(cell.x, size.width) * span(cell.y, size.height) - 1;
    }
}

Logic::Logic(const Sight& sight) : Logic(sight.size(), sight.mine_count) {
    for (const Cell cell : size()) {
        if (sight.tiles[cell].cover == Cover::open) reveal(cell, sight.tiles[cell].number);
    }
}

void Logic::reveal(Cell cell, int number) {
    if (verdict(cell) == Verdict::unknown) settle(cell, Verdict::safe);
    notes_[cell].is_clue = true;
    notes_[cell].lacks += number;
    look_again(cell);
}

std::optional<Finding> Logic::next(Depth depth) {
    auto finding = find(depth);
    if (finding) {
        for (const Cell cell : finding->safe) settle(cell, Verdict::safe);
        for (const Cell cell : finding->mines) settle(cell, Verdict::mine);
    }
    return finding;
}

std::vector<Finding> Logic::exhaust(Depth depth) {
    std::vector<Finding> findings;
    while (const auto finding = next(depth)) findings.push_back(*finding);
    return findings;
}

bool Logic::is_contradicted() const {
    return unplaced_mines_ < 0 || unplaced_mines_ > unknown_count_ ||
           std::ranges::any_of(notes_.values(), [](const Note& note) {
               return note.is_clue && (note.lacks < 0 || note.lacks > note.room);
           });
}

Neighbours Logic::unknown_around(Cell cell) const {
    Neighbours found;
    for (const Cell near : neighbours(size(), cell)) {
        if (verdict(near) == Verdict::unknown) found.push_back(near);
    }
    return found;
}

Neighbours Logic::clues_around(Cell cell) const {
    Neighbours found;
    for (const Cell near : neighbours(size(), cell)) {
        if (is_clue(near)) found.push_back(near);
    }
    return found;
}

void Logic::settle(Cell cell, Verdict verdict) {
    const int mines = verdict == Verdict::mine ? 1 : 0;
    notes_[cell].verdict = verdict;
    --unknown_count_;
    unplaced_mines_ -= mines;
    for (const Cell near : neighbours(size(), cell)) {
        --notes_[near].room;
        notes_[near].lacks -= mines;
        if (is_clue(near)) look_again(near);
    }
}

void Logic::look_again(Cell clue) {
    Note& note = notes_[clue];
    if (note.room == 0) return;
    if (note.lacks == 0 || note.lacks == note.room) {
        singles_.push_back(clue);
    } else if (!note.awaits_pairing) {
        note.awaits_pairing = true;
        pairs_.push_back(clue);
    }
}

std::optional<Finding> Logic::find(Depth depth) {
    while (!singles_.empty()) {
        const Cell clue = singles_.back();
        singles_.pop_back();
        if (notes_[clue].room == 0) continue;
        Finding finding{.rule = Finding::Rule::single, .clue = clue};
        (lacks(clue) == 0 ? finding.safe : finding.mines) = unknown_around(clue);
        return finding;
    }
    if (unplaced_mines_ == 0 && unknown_count_ > 0) return count_out();
    while (depth == Depth::pairs && !pairs_.empty()) {
        // A clue stays on the list until it has nothing more to give.
        if (auto finding = find_pair(pairs_.back())) return finding;
        notes_[pairs_.back()].awaits_pairing = false;
        pairs_.pop_back();
    }
    return std::nullopt;
}

std::optional<Finding> Logic::find_pair(Cell clue) const {
    if (notes_[clue].room == 0) return std::nullopt;
    constexpr int reach = 2;  // Clues further apart share no neighbour.
    for (const Cell place : Size{2 * reach + 1, 2 * reach + 1}) {
        const Cell near = clue + place - Cell{reach, reach};
        if (near == clue || !size().contains(near)) continue;
        if (!is_clue(near) || notes_[near].room == 0) continue;
        if (auto finding = compare(clue, near)) return finding;
        if (auto finding = compare(near, clue)) return finding;
    }
    return std::nullopt;
}

std::optional<Finding> Logic::compare(Cell clue, Cell other) const {
    const int surplus = lacks(other) - lacks(clue);
    if (surplus < 0) return std::nullopt;
    Finding finding{.rule = Finding::Rule::pair, .clue = clue, .other = other};
    for (const Cell cell : unknown_around(other)) {
        if (!touches(cell, clue)) finding.mines.push_back(cell);
    }
    if (finding.mines.size() != surplus) return std::nullopt;
    for (const Cell cell : unknown_around(clue)) {
        if (!touches(cell, other)) finding.safe.push_back(cell);
    }
    if (finding.safe.empty() && finding.mines.empty()) return std::nullopt;
    return finding;
}

/// As many of the unknown cells as a finding holds; the next step takes more.
Finding Logic::count_out() const {
    Finding finding{.rule = Finding::Rule::count};
    for (const Cell cell : size()) {
        if (verdict(cell) == Verdict::unknown) finding.safe.push_back(cell);
        if (finding.safe.full()) break;
    }
    return finding;
}

}  // namespace parlour::minesweeper
