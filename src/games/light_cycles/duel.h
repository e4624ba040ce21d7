#pragma once

#include "games/common/board/cell_set.h"
#include "search/thinking.h"

namespace parlour::light_cycles {

/// A search for room. It counts every trail as deadly, and lets the rival see each step before
/// choosing its own, so what it finds is safe against anything.
class Duel {
public:
    Duel(const CellSet& free, Cell rival, bool sees_chambers, Thinking& thinking)
        : free_(free), rival_(rival), sees_chambers_(sees_chambers), thinking_(thinking) {}

    /// What a step onto the free `cell` is worth, looking so many steps ahead. It means nothing if
    /// the thinking is exhausted afterwards.
    [[nodiscard]] int worth_of(Cell cell, int depth);
    /// Whether the trails have parted a cycle on `cell` from the rival for good.
    [[nodiscard]] bool is_alone(Cell cell) const;
    /// The same as worth_of() for a cycle that is alone, and need only fill its space.
    [[nodiscard]] int filling_worth_of(Cell cell, int depth);

private:
    int own_turn(Cell own, Cell rival, int depth, int alpha, int beta);
    int rival_turn(Cell own_next, Cell rival, int depth, int alpha, int beta);
    [[nodiscard]] int worth(const CellSet& room, Cell from) const;
    [[nodiscard]] int territory_lead(Cell own, Cell rival) const;
    [[nodiscard]] CellSet room_beyond(Cell cell) const;

    CellSet free_;
    Cell rival_;
    bool sees_chambers_;
    Thinking& thinking_;
};

}  // namespace parlour::light_cycles
