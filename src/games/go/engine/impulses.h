#pragma once

#include "core/fixed_list.h"
#include "core/random.h"
#include "games/go/engine/features.h"

/// How a playout picks its moves. It uses only integers, so the same dice give the same game on
/// every machine.
namespace parlour::go {

/// Why a move comes to mind.
enum class Motive {
    none,            ///< Any open spot.
    beside,          ///< The last stone.
    diagonal,        ///< To the last stone.
    vital_point,     ///< Of a small eye beside the last stone.
    capture_centre,  ///< The middle of the stones just captured.
    capture,         ///< Of the last stone.
    follow_up,       ///< A capture that the mover's earlier stone threatened.
    rescue,          ///< A capture that gets a chain out of atari.
    escape,          ///< From atari, to three liberties.
    flight,          ///< From atari, to fewer.
    chase,           ///< An atari on the last stone that closes its wider way out.
    push,            ///< Any other atari on it.
    relief,          ///< A capture that helps a chain of two liberties.
    extension,       ///< From two liberties to three.
};

/// A move that comes to mind. One with several motives is several impulses, and so more likely.
struct Impulse {
    goban::Spot move;
    Motive motive;
    int stones;  ///< How many are at stake, if any.
};
inline constexpr int most_replies = 32;
using Impulses = FixedList<Impulse, most_replies>;

/// Those that the latest moves call for. They are on vacant spots, but need not be legal.
[[nodiscard]] Impulses replies(const goban::Chains& board);

[[nodiscard]] constexpr Feature motive_feature(Motive motive, int stones) {
    constexpr int sizes = 4;
    return features::motive.first + sizes * static_cast<int>(motive) + std::min(stones, sizes - 1);
}

using ImpulseFeatures = std::array<Feature, 3>;
[[nodiscard]] inline ImpulseFeatures impulse_features(const goban::Chains& board, Impulse impulse) {
    return {features::quick_shape.first + shape_code(board, impulse.move),
            features::quick_contact.first + contact_code(board, impulse.move),
            motive_feature(impulse.motive, impulse.stones)};
}

/// A sensible move, drawn by its weight; or a pass if there is none. With no motive, a weight above
/// 0 counts as 0.
[[nodiscard]] Impulse draw_impulse(const goban::Chains& board, Weights weights, Random& random);

}  // namespace parlour::go
