#include "games/reversi/engine/kernels.h"

#include "games/reversi/engine/geometry.h"

// SSE cannot shift each lane by its own amount, and SVE adds nothing to NEON for four lanes.
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/reversi/engine/kernels.cpp"
// clang-format off: each needs those before it.
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "games/reversi/engine/moves-inl.h"
#include "games/reversi/engine/ending-inl.h"
#include "games/reversi/engine/estimate-inl.h"
// clang-format on

namespace parlour::reversi::engine::HWY_NAMESPACE {

const Kernels* table() {
    static constexpr Kernels all{moves,  count_sequences, expand,     ceiling,
                                 finish, features,        look_ahead, rank_by_estimate};
    return &all;
}

}  // namespace parlour::reversi::engine::HWY_NAMESPACE

#if HWY_ONCE
namespace parlour::reversi::engine {

HWY_EXPORT(table);

const Kernels& kernels() {
    return *HWY_DYNAMIC_DISPATCH(table)();
}

}  // namespace parlour::reversi::engine
#endif
