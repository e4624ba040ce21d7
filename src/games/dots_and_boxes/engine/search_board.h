#pragma once

#include "games/dots_and_boxes/engine/taking_web.h"
#include "search/thinking.h"
#include "search/value.h"

namespace parlour::dots_and_boxes {

/// The game as the search sees it.
class SearchBoard {
public:
    using Move = std::int16_t;  ///< A String.
    static constexpr int most_safe_moves = 44;
    static constexpr int most_sacrifices = 16;
    using Moves = FixedList<Move, most_safe_moves + most_sacrifices>;
    using Undo = TakingWeb::Standing;

    /// The web may have one run, which must be a choice. Work that grows with the web's size is
    /// charged to `thinking`.
    SearchBoard(Web start, int lead, Thinking& thinking);

    [[nodiscard]] Seat mover() const { return now().mover; }
    /// Both seats have the same moves, so the lead says all that matters of whose turn it is.
    [[nodiscard]] std::uint64_t hash() const { return now().cut_hash ^ mix(now().lead); }
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] bool is_quiet() const { return !now().choice; }
    /// Safe lines, then one way to give away each of the cheapest chains.
    [[nodiscard]] Moves moves() const;
    Undo make(Move move) { return play_.play(move); }
    void unmake(Move /*move*/, const Undo& undo) { play_.take_back(undo); }

    /// What the search makes of a game that ends with the mover this far ahead.
    [[nodiscard]] static search::Value value_of_margin(int margin);

private:
    [[nodiscard]] const Web& web() const { return play_.web(); }
    [[nodiscard]] const Undo& now() const { return play_.now(); }
    void add_sacrifices(Moves& moves) const;

    TakingWeb play_;
    mutable Web scratch_;
    Thinking& thinking_;
};

}  // namespace parlour::dots_and_boxes
