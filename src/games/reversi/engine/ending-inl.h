// Part of kernels.cpp, which includes it once for each kind of processor.

HWY_BEFORE_NAMESPACE();
namespace parlour::reversi::engine::HWY_NAMESPACE {

/// The squares where a disc cannot be turned along each axis: at an end of its line, or in a line
/// that is full.
HWY_INLINE ByAxis safe_squares(Bits empty) {
    const AxisTag tag;
    alignas(32) ByAxis safe;
#pragma GCC unroll 4
    for (int axis = 0; axis < axis_count; axis += axes_at_once) {
        // The empty cells spread through the inside of their lines by one, two and four cells.
        const Axes interior = Load(tag, &axis_interiors[axis]);
        Axes step = Load(tag, &axis_steps[axis]);
        Axes up = Set(tag, empty);
        Axes down = up;
        Axes up_path = interior;
        Axes down_path = interior;
#pragma GCC unroll 3
        for (int round = 0; round < 3; ++round) {
            up = OrAnd(up, up_path, up << step);
            down = OrAnd(down, down_path, down >> step);
            up_path = And(up_path, up_path << step);
            down_path = And(down_path, down_path >> step);
            step = Add(step, step);
        }
        Store(Not(And(interior, Or(up, down))), tag, &safe[axis]);
    }
    return safe;
}

inline Score ceiling(Bitboard board) {
    const ByAxis safe = safe_squares(board.empty());
    // A disc is stable if on every axis it is safe, or next to a stable disc of its colour.
    Bits stable = 0;
    for (Bits before = 1; stable != before;) {
        before = stable;
        stable = board.foe;
#pragma GCC unroll 4
        for (int axis = 0; axis < axis_count; ++axis) {
            stable &= safe[axis] | before << axis_steps[axis] | before >> axis_steps[axis];
        }
    }
    return wipe_out - margin_step * std::popcount(stable);
}

/// How many discs the owner of `own` would turn from the last empty square.
HWY_INLINE int count_last_flips(Bits own, Square square) {
    // Multiplying by these gathers a diagonal, or the first column, in the top byte.
    constexpr Bits first_column = 0x0101010101010101;
    constexpr Bits column_gatherer = 0x0102040810204080;
    constexpr int top_byte = area - side;
    const unsigned x = static_cast<unsigned>(square) % side;
    const unsigned y = static_cast<unsigned>(square) / side;
    const auto diagonal = [&](int axis) {
        return (own & (rays[square].up[axis] | rays[square].down[axis])) * first_column >> top_byte;
    };
    return flips_in_full_line[x][static_cast<std::uint8_t>(own >> y * side)] +
           flips_in_full_line[y][(own >> x & first_column) * column_gatherer >> top_byte] +
           flips_in_full_line[x][diagonal(2)] + flips_in_full_line[x][diagonal(3)];
}

/// Searches the last few moves, with a window of one and no table. `odd` is always the quarters
/// with an odd number of empty cells: a move there may be the quarter's last, so it goes first.
class Finisher {
public:
    [[nodiscard]] int nodes() const { return nodes_; }

    Score search(Bitboard board, Score alpha, Bits odd, int empties) {
        switch (empties) {
            case 0: return board.final_score();
            case 1: return last(board, alpha, std::countr_zero(board.empty()));
            case 2: return by_parity<2>(board, alpha, odd);
            case 3: return by_parity<3>(board, alpha, odd);
            case 4: return by_parity<4>(board, alpha, odd);
            case 5: return by_parity<5>(board, alpha, odd);
            default: return fastest_first(board, alpha, odd, empties);
        }
    }

private:
    HWY_INLINE Score last(Bitboard board, Score alpha, Square square) {
        ++nodes_;
        const Score if_placed = margin_step * (std::popcount(board.own) + 1) - wipe_out;
        if (const int turned = count_last_flips(board.own, square); turned != 0) {
            return if_placed + margin_step * turned;
        }
        const Score if_empty = if_placed > 0 ? if_placed : if_placed - margin_step;
        if (if_empty <= alpha) return if_empty;
        const int lost = count_last_flips(board.foe, square);
        return lost == 0 ? if_empty : if_placed - margin_step * (lost + 1);
    }

    /// The mover has no move.
    HWY_NOINLINE Score pass(Bitboard board, Score alpha, Bits odd, int empties) {
        if (moves(board.passed()) == 0) return board.final_score();
        return -search(board.passed(), -alpha - 1, odd, empties);
    }

    HWY_INLINE Score last_two(Bitboard board, Score alpha) {
        ++nodes_;
        const Square one = std::countr_zero(board.empty());
        const Square other = std::countr_zero(board.empty() & (board.empty() - 1));
        const Bits from_one = flips(board, one);
        const Bits from_other = flips(board, other);
        if ((from_one | from_other) == 0) return pass(board, alpha, 0, 2);
        Score best = -beyond_any_score;
        if (from_one != 0) best = -last(board.after(one, from_one), -alpha - 1, other);
        if (best > alpha || from_other == 0) return best;
        return std::max(best, -last(board.after(other, from_other), -alpha - 1, one));
    }

    template <int Empties>
    Score by_parity(Bitboard board, Score alpha, Bits odd) {
        if constexpr (Empties == 2) {
            return last_two(board, alpha);
        } else {
            ++nodes_;
            Bits rest = moves(board);
            if (rest == 0) return pass(board, alpha, odd, Empties);
            Score best = -beyond_any_score;
            while (rest != 0 && best <= alpha) {
                const Square move = std::countr_zero((rest & odd) != 0 ? rest & odd : rest);
                rest ^= bit(move);
                best = std::max(best, -by_parity<Empties - 1>(after(board, move), -alpha - 1,
                                                              odd ^ quarter_of[move]));
            }
            return best;
        }
    }

    /// A move that leaves few replies is likely good, and is quickly proved so.
    Score fastest_first(Bitboard board, Score alpha, Bits odd, int empties) {
        ++nodes_;
        if (may_be_out_of_reach(board, alpha, empties)) {
            if (const Score most = ceiling(board); most <= alpha) return most;
        }
        // A rank has its move in its low digits, so the least rank names the next move.
        std::array<Bitboard, area> boards;
        std::array<unsigned, area> ranks;
        int count = 0;
        for (Bits rest = moves(board); rest != 0; rest &= rest - 1) {
            const Square move = std::countr_zero(rest);
            boards[move] = after(board, move);
            const int rank = 2 * freedom(boards[move]) + ((odd & bit(move)) == 0 ? 1 : 0);
            ranks[count++] = rank * area + move;
        }
        if (count == 0) return pass(board, alpha, odd, empties);

        Score best = -beyond_any_score;
        for (; count > 0 && best <= alpha; --count) {
            const Square move = static_cast<Square>(take_least(ranks.data(), count) % area);
            best = std::max(best,
                            -search(boards[move], -alpha - 1, odd ^ quarter_of[move], empties - 1));
        }
        return best;
    }

    /// Leaves the others in the first `count` - 1 places. It has no branch to mispredict.
    static HWY_INLINE unsigned take_least(unsigned* ranks, int count) {
        unsigned least = ranks[count - 1];
        for (int index = 0; index < count - 1; ++index) {
            const unsigned rank = ranks[index];
            ranks[index] = std::max(rank, least);
            least = std::min(rank, least);
        }
        return least;
    }

    int nodes_ = 0;
};

inline Probe finish(Bitboard board, Score alpha) {
    Bits odd = 0;
    for (const Bits quarter : quarters) {
        if (std::popcount(board.empty() & quarter) % 2 != 0) odd |= quarter;
    }
    Finisher finisher;
    const Score score = finisher.search(board, alpha, odd, board.empty_count());
    return {score, finisher.nodes()};
}

}  // namespace parlour::reversi::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
