#pragma once

#include "games/go/engine/features.h"
#include "search/rave_tree.h"

/// Which moves the tree tries first: the shared instinct, corrected by learnt patterns.
namespace parlour::go {

/// A move that is e times as likely as another has this much more bias.
inline constexpr float bias_scale = 0.1F;

using PriorFeatures = std::array<Feature, 16>;
[[nodiscard]] PriorFeatures prior_features(const goban::Chains& board, search::Candidate rated);

/// `moves` are stones, as the instinct rates them.
void apply_prior(search::Candidates& moves, const goban::Chains& board, Weights weights);

}  // namespace parlour::go
