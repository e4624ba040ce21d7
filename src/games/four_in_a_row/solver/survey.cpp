#include "games/four_in_a_row/solver/prospects.h"

// Highway compiles the rest of this file once for each kind of processor.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/four_in_a_row/solver/survey.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace parlour::four_in_a_row::HWY_NAMESPACE {

/// Flattening brings the plain C++ of Prospects under this target's instructions.
template <class Bits, int Lanes>
HWY_FLATTEN void survey(const BitRack<Bits>& rack, const search::ProofTable& table,
                        const BitPosition<Bits>& position, Score goal, Survey<Bits>& found) {
    Prospects<Bits, Lanes>(rack, position).survey(table, goal, found);
}

Surveyor<NarrowBits> narrow_surveyor() {
    constexpr int lanes =
        hwy::HWY_NAMESPACE::MaxLanes(hwy::HWY_NAMESPACE::CappedTag<NarrowBits, 8>());
    return survey<NarrowBits, lanes>;
}

Surveyor<WideBits> wide_surveyor() {
    return survey<WideBits, 1>;
}

}  // namespace parlour::four_in_a_row::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::four_in_a_row {

HWY_EXPORT(narrow_surveyor);
HWY_EXPORT(wide_surveyor);

Surveyor<NarrowBits> surveyor_for(const BitRack<NarrowBits>& /*rack*/) {
    return HWY_DYNAMIC_DISPATCH(narrow_surveyor)();
}

Surveyor<WideBits> surveyor_for(const BitRack<WideBits>& /*rack*/) {
    return HWY_DYNAMIC_DISPATCH(wide_surveyor)();
}

}  // namespace parlour::four_in_a_row
#endif
