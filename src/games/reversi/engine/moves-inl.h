// Part of kernels.cpp, which includes it once for each kind of processor.

HWY_BEFORE_NAMESPACE();
namespace parlour::reversi::engine::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A lane for each of the four axes, or for as many as fit.
using AxisTag = hn::CappedTag<Bits, axis_count>;
using Axes = hn::Vec<AxisTag>;
inline constexpr int axes_at_once = hn::MaxLanes(AxisTag{});

template <class Tag>
HWY_INLINE Bits union_of_lanes(Tag /*tag*/, hn::Vec<Tag> lanes) {
    if constexpr (hn::MaxLanes(Tag{}) == 1) {
        return GetLane(lanes);
    } else {
        const hn::Half<Tag> half;
        return union_of_lanes(half, Or(LowerHalf(half, lanes), UpperHalf(half, lanes)));
    }
}

HWY_INLINE Bits moves(Bitboard board) {
    const AxisTag tag;
    const Axes own = Set(tag, board.own);
    Axes found = Zero(tag);
#pragma GCC unroll 4
    for (int axis = 0; axis < axis_count; axis += axes_at_once) {
        const Axes step = Load(tag, &axis_steps[axis]);
        const Axes leap = Add(step, step);
        const Axes foe = And(Set(tag, board.foe), Load(tag, &axis_interiors[axis]));
        const Axes pairs = And(foe, foe << step);
        // Runs of the other side's discs grow from the mover's: by one, one, two and two cells.
        Axes up = And(foe, own << step);
        Axes down = And(foe, own >> step);
        up = OrAnd(up, foe, up << step);
        down = OrAnd(down, foe, down >> step);
        up = OrAnd(up, pairs, up << leap);
        down = OrAnd(down, pairs >> step, down >> leap);
        up = OrAnd(up, pairs, up << leap);
        down = OrAnd(down, pairs >> step, down >> leap);
        found = Or3(found, up << step, down >> step);
    }
    return union_of_lanes(tag, found) & board.empty();
}

/// The discs that the mover would turn from this empty square.
HWY_INLINE Bits flips(Bitboard board, Square move) {
    const AxisTag tag;
    const Axes own = Set(tag, board.own);
    const Axes foe = Set(tag, board.foe);
    Axes found = Zero(tag);
#pragma GCC unroll 4
    for (int axis = 0; axis < axis_count; axis += axes_at_once) {
        // A run ends at the nearest cell that is not the other side's. Upward, that is the lowest
        // bit of `ends`, and subtracting one finds it.
        const Axes up = Load(tag, &rays[move].up[axis]);
        const Axes ends = AndNot(foe, up);
        const Axes borrowed = Sub(ends, Set(tag, 1));
        const auto up_open = Eq(AndNot(borrowed, And(own, ends)), Zero(tag));
        found = Or(found, IfThenZeroElse(up_open, AndNot(ends, And(borrowed, up))));

        // Downward it is the highest, so the ends are smeared over all that lies beyond them.
        const Axes step = Load(tag, &axis_steps[axis]);
        const Axes down = Load(tag, &rays[move].down[axis]);
        Axes beyond = AndNot(foe, down);
        beyond = Or(beyond, beyond >> step);
        beyond = Or(beyond, beyond >> hn::ShiftLeft<1>(step));
        beyond = Or(beyond, beyond >> hn::ShiftLeft<2>(step));
        const Axes run = AndNot(beyond, down);
        const auto down_open = Eq(And(run, And(own, down) << step), Zero(tag));
        found = Or(found, IfThenZeroElse(down_open, run));
    }
    return union_of_lanes(tag, found);
}

HWY_INLINE Bitboard after(Bitboard board, Square move) {
    return board.after(move, flips(board, move));
}

/// How free the mover is. A corner counts twice.
HWY_INLINE int freedom(Bitboard board) {
    const Bits found = moves(board);
    return std::popcount(found) + std::popcount(found & corners);
}

inline void expand(Bitboard board, Children& children) {
    for (Bits rest = moves(board); rest != 0; rest &= rest - 1) {
        const Square move = std::countr_zero(rest);
        const Bitboard next = after(board, move);
        children.push_back({next, next.hash(), move, freedom(next)});
    }
}

HWY_INLINE int count_actions(Bitboard board) {
    const Bits found = moves(board);
    if (found != 0) return std::popcount(found);
    return moves(board.passed()) != 0 ? 1 : 0;
}

inline std::uint64_t count_sequences(Bitboard board, int length) {
    if (length <= 1) return length == 0 ? 1 : count_actions(board);
    const Bits found = moves(board);
    if (found == 0) {
        return moves(board.passed()) != 0 ? count_sequences(board.passed(), length - 1) : 0;
    }
    std::uint64_t count = 0;
    for (Bits rest = found; rest != 0; rest &= rest - 1) {
        const Bitboard next = after(board, std::countr_zero(rest));
        count += length == 2 ? count_actions(next) : count_sequences(next, length - 1);
    }
    return count;
}

}  // namespace parlour::reversi::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
