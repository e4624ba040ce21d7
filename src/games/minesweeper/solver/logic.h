#pragma once

#include "games/minesweeper/sight.h"

namespace parlour::minesweeper {

enum class Verdict : std::uint8_t { unknown, safe, mine };

/// How many numbers are looked at together.
enum class Depth { singles, pairs };

/// One step of reasoning, and the cells that it settles.
struct Finding {
    enum class Rule {
        single,  ///< `clue` has all its mines, or only just room for them.
        pair,    ///< `other` forces every mine that `clue` lacks into the cells that they share.
        count    ///< Every mine on the board is placed.
    };
    Rule rule = Rule::single;
    Cell clue;
    Cell other;
    Neighbours safe;
    Neighbours mines;
};

/// The deductions that a person makes, from the numbers alone: flags may be wrong, so they count
/// for nothing. Knowing more never spoils one of them. So a field that the dealer clears in one
/// order can be cleared in any order, which is why the autopilot cannot lose it.
class Logic {
public:
    /// A field with nothing uncovered.
    Logic(Size size, int mine_count);
    explicit Logic(const Sight& sight);

    /// Learns that a cell, not proved a mine, shows `number`.
    void reveal(Cell cell, int number);
    /// Takes the simplest step that is left, if any.
    std::optional<Finding> next(Depth depth);
    /// Takes every step, and gives them in order.
    std::vector<Finding> exhaust(Depth depth);

    /// Whether what it has proved breaks a number or the count of mines.
    [[nodiscard]] bool is_contradicted() const;

    [[nodiscard]] Size size() const { return notes_.size(); }
    [[nodiscard]] Verdict verdict(Cell cell) const { return notes_[cell].verdict; }
    [[nodiscard]] int unknown_count() const { return unknown_count_; }
    [[nodiscard]] int unplaced_mines() const { return unplaced_mines_; }
    /// How many mines a clue (an uncovered cell) has among its unknown neighbours.
    [[nodiscard]] int lacks(Cell clue) const { return notes_[clue].lacks; }
    [[nodiscard]] bool is_clue(Cell cell) const { return notes_[cell].is_clue; }
    [[nodiscard]] Neighbours unknown_around(Cell cell) const;
    [[nodiscard]] Neighbours clues_around(Cell cell) const;

private:
    struct Note {
        Verdict verdict = Verdict::unknown;
        bool is_clue = false;
        bool awaits_pairing = false;
        int lacks = 0;  ///< The number, if known, less the proven mines around.
        int room = 0;   ///< Unknown neighbours.
    };

    void settle(Cell cell, Verdict verdict);
    void look_again(Cell clue);
    [[nodiscard]] std::optional<Finding> find(Depth depth);
    [[nodiscard]] std::optional<Finding> find_pair(Cell clue) const;
    [[nodiscard]] std::optional<Finding> compare(Cell clue, Cell other) const;
    [[nodiscard]] Finding count_out() const;

    Grid<Note> notes_;
    int unknown_count_;
    int unplaced_mines_;
    std::vector<Cell> singles_;  ///< Clues that may settle their neighbours by themselves.
    std::vector<Cell> pairs_;    ///< Clues that changed since they were compared with others.
};

}  // namespace parlour::minesweeper
