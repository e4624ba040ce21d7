#pragma once

#include "table/history.h"

namespace parlour::test {

/// Each value is mostly small, to keep games short, but the two limits of a number come up often.
/// `anywhere` is the chance, in percent, that a number is drawn evenly from its whole range
/// instead.
[[nodiscard]] Options random_options(const OptionSchema& schema, Random& random, int anywhere = 0);

/// A random legal step for a random one of the seats to move. In real time, mostly a tick.
[[nodiscard]] Step random_step(const History& history, Random& random);

}  // namespace parlour::test
