#pragma once

#include "games/dots_and_boxes/web.h"
#include "search/thinking.h"
#include "search/value.h"

namespace parlour::dots_and_boxes {

/// The game as the search sees it. Boxes are taken as part of the move that gives them, except
/// for the last of a long chain, where the taker has a choice.
class SearchBoard {
public:
    using Move = std::int16_t;  ///< A String.
    static constexpr int most_safe_moves = 44;
    static constexpr int most_sacrifices = 16;
    using Moves = FixedList<Move, most_safe_moves + most_sacrifices>;

    /// All that a move changes beside the web.
    struct Undo {
        Seat mover = 0;
        int lead = 0;  ///< The mover's boxes less the other side's.
        std::optional<Run> choice;
        std::uint64_t cut_hash = 0;
        int cuts = 0;
    };

    /// The web may have one run, which must be a choice. Work that grows with the web's size is
    /// charged to `thinking`.
    SearchBoard(Web web, int lead, Thinking& thinking);

    [[nodiscard]] Seat mover() const { return now_.mover; }
    /// Both seats have the same moves, so the lead says all that matters of whose turn it is.
    [[nodiscard]] std::uint64_t hash() const { return now_.cut_hash ^ mix(now_.lead); }
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] bool is_quiet() const { return !now_.choice; }
    /// Safe lines, then one way to give away each of the cheapest chains.
    [[nodiscard]] Moves moves() const;
    Undo make(Move move);
    void unmake(Move move, const Undo& undo);

    /// What the search makes of a game that ends with the mover this far ahead.
    [[nodiscard]] static search::Value value_of_margin(int margin);

private:
    int cut(String string);
    void take_from(Web::Coin coin);
    void add_sacrifices(Moves& moves) const;

    Web web_;
    mutable Web scratch_;
    Thinking& thinking_;
    Undo now_;
    std::vector<String> cuts_;
};

}  // namespace parlour::dots_and_boxes
