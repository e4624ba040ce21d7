#pragma once

#include "core/options.h"
#include "core/random.h"

namespace parlour::tanks {

[[nodiscard]] int tank_count(const Options& options);

/// The user's own terrain, or a random one on which each tank can hit every other, in a calm and in
/// the strongest winds. It is written by write_heights().
[[nodiscard]] std::string deal(const Options& options, Random& random);

}  // namespace parlour::tanks
