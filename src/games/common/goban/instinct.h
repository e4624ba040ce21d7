#pragma once

#include "games/common/goban/sensible.h"
#include "search/rave_tree.h"

/// Which moves catch a player's eye, before any search.
namespace parlour::goban {

/// How well one level plays.
struct Skill {
    int playouts = 0;
    /// Each move seems better than it is by up to this much, so that no two games are alike.
    float noise = 0;
    /// The chance, in percent, of not noticing what can be captured or must be saved.
    int oversight = 0;
};
using Ladder = std::array<Skill, highest_level>;
/// For the top level, which its time stops sooner.
inline constexpr int most_playouts = 100'000'000;

/// The memory for a tree: all that the skill can fill, within the budget.
[[nodiscard]] std::size_t tree_bytes(const Skill& skill, const Chains& board,
                                     const Thinking& thinking);

/// The sensible moves, without the pass, each with a bias of about -0.5 to 0.5.
[[nodiscard]] search::Candidates rated_moves(const Chains& board, Sacrifices sacrifices);
/// The same for the move to be played now, which is looked at more closely, but only with `skill`.
[[nodiscard]] search::Candidates rated_first_moves(const Chains& board, Sacrifices sacrifices,
                                                   const Skill& skill, Random& random);

}  // namespace parlour::goban
