#pragma once

#include "games/four_in_a_row/solver/bit_rack.h"
#include "games/four_in_a_row/solver/score.h"
#include "search/proof_search.h"

namespace parlour::four_in_a_row {

template <class Bits>
struct Branch {
    BitPosition<Bits> after;
    search::Key key;  ///< Its bounds in the table are for the seat that made the move.
    Column column;
    int rating;
};

/// What can be told of a position's moves without searching any.
template <class Bits>
struct Survey {
    search::Finding
        best;  ///< Of the moves that are settled. If it reaches the goal, the rest is unset.
    FixedList<Branch<Bits>, BitRack<Bits>::most_columns> open;
};

/// The mover must have a safe move, and no win at once. `survey` must be new.
template <class Bits>
using Surveyor = void (*)(const BitRack<Bits>& rack, const search::ProofTable& table,
                          const BitPosition<Bits>& position, Score goal, Survey<Bits>& survey);

/// The one that is compiled for this processor's vectors.
[[nodiscard]] Surveyor<NarrowBits> surveyor_for(const BitRack<NarrowBits>& rack);
[[nodiscard]] Surveyor<WideBits> surveyor_for(const BitRack<WideBits>& rack);

}  // namespace parlour::four_in_a_row
