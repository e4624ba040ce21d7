#pragma once

#include <cstdint>

#include "core/fixed_list.h"
#include "games/dots_and_boxes/rules.h"

namespace parlour::dots_and_boxes {

/// A line that was still open when the Web was made, by its place among the legal actions.
using String = int;

/// Boxes in a row that have two sides each, so that one more line gives them all away.
struct Chain {
    /// The best line to give it away with. For two boxes that is the middle one, the hard-hearted
    /// handout, which the other side cannot hand back.
    String opening;
    int boxes;
    bool is_loop;

    /// Whoever is given a long chain may leave its end, and so keep control.
    [[nodiscard]] bool is_long() const { return boxes > 2; }
    /// The usual order of giving away: up to three boxes, then loops, then the longer chains.
    [[nodiscard]] int rank() const { return boxes > 3 && !is_loop ? most_lines + boxes : boxes; }
};
using Chains = FixedList<Chain, most_lines / 2>;

/// Boxes that can be taken one after another, from one that has three sides.
struct Run {
    String first;
    String last;
    int boxes;
    bool is_closed;  ///< It can be taken from its other end too, as an opened loop can.

    /// What it costs to keep control: the taker leaves these, and the other side must go on.
    [[nodiscard]] int price_of_control() const { return is_closed ? 4 : 2; }
    /// Whether the time has come to choose between taking all and double-dealing.
    [[nodiscard]] bool is_choice() const { return boxes == price_of_control(); }
};

/// A box that can be taken without losing the choice to keep control, or its cheapest price.
[[nodiscard]] std::optional<String> free_box(const std::vector<Run>& runs);

/// The sheet as strings and coins: a box is a coin, tied by a string for each side that it lacks,
/// to another coin or to the ground. A line cuts a string, and wins any coin that comes free.
class Web {
public:
    using Coin = int;

    /// String n is `open_lines[n]`.
    Web(const Position& position, const std::vector<Line>& open_lines);

    /// The cut ones included.
    [[nodiscard]] int string_count() const { return static_cast<int>(strings_.size()); }
    /// Those that are still tied.
    [[nodiscard]] int coins_left() const;
    [[nodiscard]] int strings_left() const { return strings_left_; }
    [[nodiscard]] bool is_cut(String string) const { return strings_[string].cut; }
    [[nodiscard]] const std::array<Coin, 2>& ends(String string) const {
        return strings_[string].ends;
    }
    /// Whether it is uncut, and cutting it gives no box a third side.
    [[nodiscard]] bool is_safe(String string) const {
        const auto& [coins, cut] = strings_[string];
        return !cut && coins_[coins[0]].ties > 2 && coins_[coins[1]].ties > 2;
    }
    [[nodiscard]] std::vector<String> safe_strings() const;
    [[nodiscard]] bool has_safe_string() const;

    /// Returns how many coins come free.
    int cut(String string);
    void mend(String string);

    /// The only string of a coin that can be taken; empty for any other coin.
    [[nodiscard]] std::optional<String> last_tie(Coin coin) const {
        return coins_[coin].ties == 1 ? std::optional(coins_[coin].strings) : std::nullopt;
    }
    [[nodiscard]] Coin other_end(String string, Coin coin) const {
        return ends(string)[0] ^ ends(string)[1] ^ coin;
    }
    /// `coin` must have a last_tie().
    [[nodiscard]] Run run_from(Coin coin) const;
    /// Each one once.
    [[nodiscard]] std::vector<Run> runs() const;
    /// The string that leaves what is left of a run in pairs. The run must be a choice.
    [[nodiscard]] String double_deal(const Run& run) const;

    /// These two are for a web with nothing to take. The string must be uncut and not safe.
    [[nodiscard]] Chain chain_through(String string) const;
    void list_chains(Chains& chains) const;

private:
    struct Tie {
        std::array<Coin, 2> ends;
        bool cut = false;
    };
    struct Knot {
        int ties = 0;
        /// Its uncut strings, xored together: of two, either one then gives the other.
        String strings = 0;
    };
    /// Where a walk through coins of two strings came to a stop.
    struct Walk {
        String last;
        Coin end;
        int coins = 0;
        bool came_round = false;
    };

    template <class Visit>
    [[nodiscard]] Walk walk(String start, Coin towards, Visit visit) const;
    template <class Visit>
    [[nodiscard]] Chain trace_chain(String string, Visit visit) const;

    std::vector<Tie> strings_;
    std::vector<Knot> coins_;  ///< The last is the ground.
    int strings_left_ = 0;
};

}  // namespace parlour::dots_and_boxes
