// Part of kernels.cpp, which includes it once for each kind of processor.

HWY_BEFORE_NAMESPACE();
namespace parlour::reversi::engine::HWY_NAMESPACE {

using CodeTag = hn::CappedTag<std::int16_t, 16>;
inline constexpr int codes_at_once = hn::MaxLanes(CodeTag{});

/// Adds what discs of the mover on these squares are worth. On the way a code may wrap round.
HWY_INLINE void add_discs(Codes& codes, Bits squares) {
    const CodeTag tag;
    for (; squares != 0; squares &= squares - 1) {
        const Codes& digits = layout.digits[std::countr_zero(squares)];
#pragma GCC unroll 6
        for (std::size_t at = 0; at < codes.size(); at += codes_at_once) {
            Store(Add(Load(tag, &codes[at]), Load(tag, &digits[at])), tag, &codes[at]);
        }
    }
}

HWY_INLINE Codes negated(const Codes& codes) {
    const CodeTag tag;
    Codes result;
#pragma GCC unroll 6
    for (std::size_t at = 0; at < codes.size(); at += codes_at_once) {
        Store(Neg(Load(tag, &codes[at])), tag, &result[at]);
    }
    return result;
}

HWY_INLINE Codes codes_of(Bitboard board) {
    Codes codes{};
    add_discs(codes, board.foe);
    codes = negated(codes);
    add_discs(codes, board.own);
    return codes;
}

/// A turned disc changes its digit by two, and the next mover sees everything negated.
HWY_INLINE Codes codes_after(const Codes& codes, Square move, Bits turned) {
    const CodeTag tag;
    Codes next{};
    add_discs(next, turned);
#pragma GCC unroll 6
    for (std::size_t at = 0; at < codes.size(); at += codes_at_once) {
        const auto placed = Add(Load(tag, &codes[at]), Load(tag, &layout.digits[move][at]));
        const auto half = Load(tag, &next[at]);
        Store(Neg(Add(placed, Add(half, half))), tag, &next[at]);
    }
    return next;
}

inline Features features(Bitboard board) {
    const Codes codes = codes_of(board);
    Features found;
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
        found[pattern] = layout.centres[pattern] + codes[pattern];
    }
    found[pattern_count] = own_moves_weights + std::popcount(moves(board));
    found[pattern_count + 1] = foe_moves_weights + std::popcount(moves(board.passed()));
    found[pattern_count + 2] = empty_count_weights + board.empty_count();
    return found;
}

/// The sum of the weights that features() names. Only a finished game reaches a wipe-out's score.
HWY_NOINLINE inline Score estimate(const Weights& weights, Bitboard board, const Codes& codes) {
    const Bits own_moves = moves(board);
    const Bits foe_moves = moves(board.passed());
    if ((own_moves | foe_moves) == 0) return board.final_score();
    const int empties = board.empty_count();
    const std::int8_t* stage = weights[stage_of(empties)].data();
    Score sum = stage[own_moves_weights + std::popcount(own_moves)] +
                stage[foe_moves_weights + std::popcount(foe_moves)] +
                stage[empty_count_weights + empties];
#pragma GCC unroll 46
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
        sum += (stage + layout.centres[pattern])[codes[pattern]];
    }
    return std::clamp(sum, disc - wipe_out, wipe_out - disc);
}

/// Plain alpha-beta for the last moves before the horizon. A pass costs no depth.
struct Lookout {
    const Weights& weights;
    int nodes = 0;

    HWY_INLINE Score value(Bitboard board, const Codes& codes, int depth, Score alpha, Score beta) {
        ++nodes;
        if (depth == 0) return estimate(weights, board, codes);
        return search(board, codes, depth, alpha, beta);
    }

    Score search(Bitboard board, const Codes& codes, int depth, Score alpha, Score beta) {
        Bits rest = moves(board);
        if (rest == 0) {
            if (moves(board.passed()) == 0) return board.final_score();
            return -search(board.passed(), negated(codes), depth, -beta, -alpha);
        }
        Score best = -beyond_any_score;
        while (rest != 0 && best < beta) {
            const Square move = std::countr_zero(likeliest(rest));
            rest ^= bit(move);
            const Bits turned = flips(board, move);
            best =
                std::max(best, -value(board.after(move, turned), codes_after(codes, move, turned),
                                      depth - 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    static HWY_INLINE Bits likeliest(Bits choices) {
        const Bits sound = (choices & ~beside_corners) != 0 ? choices & ~beside_corners : choices;
        return (choices & corners) != 0 ? choices & corners : sound;
    }
};

inline Probe look_ahead(const Weights& weights, Bitboard board, int depth, Score alpha,
                        Score beta) {
    Lookout lookout{weights};
    const Score score = lookout.value(board, codes_of(board), depth, alpha, beta);
    return {score, lookout.nodes};
}

inline void rank_by_estimate(const Weights& weights, Bitboard board, std::span<Child> children) {
    const Codes codes = codes_of(board);
    for (Child& child : children) {
        const Bits turned = board.foe ^ child.board.own;
        child.rank += estimate(weights, child.board, codes_after(codes, child.move, turned));
    }
}

}  // namespace parlour::reversi::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
