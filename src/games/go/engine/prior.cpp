#include "games/go/engine/prior.h"

#include <cmath>

#include "games/common/goban/marks.h"

namespace parlour::go {
namespace {

using namespace goban;

/// The second of the spots lies next to the move. Whatever lies beyond the rim is rim too.
inline Feature view(FeatureRange range, const Chains& board, const std::array<Spot, 6>& spots) {
    constexpr int low_bits = 0x555;
    if (board.at(spots[1]) == rim) return range.end() - 1;
    int code = 0;
#pragma GCC unroll 6
    for (const Spot spot : spots) code = code << 2 | board.at(spot);
    return range.first + (code ^ (~code >> 1 & low_bits * board.mover()));
}

Feature straight_view(const Chains& board, Spot move, int ahead, int across) {
    const Spot near = move + ahead;
    const Spot far = near + ahead;
    return view(features::view, board,
                {near - across, near, near + across, far - across, far, far + across});
}

Feature slant_view(const Chains& board, Spot move, int one, int other) {
    const Spot near = move + one + other;
    return view(features::slant_view, board,
                {move + one, near, move + other, near + one, near + one + other, near + other});
}

Feature instinct(float bias) {
    constexpr float lowest = -0.4F;
    constexpr float step = 0.035F;
    const auto steps = static_cast<int>((bias - lowest) / step);
    return features::instinct.first + std::clamp(steps, 0, features::instinct.count - 1);
}

/// The windows round the four corners overlap, so the nearest stones count twice.
Feature crowd(const Chains& board, Spot move) {
    constexpr int most = 15;
    int own = 0;
    int others = 0;
    for (const int corner : corners) {
        if (board.at(move + corner) == rim) continue;
        own += count_marks(marks_of(board, move + corner, board.mover()));
        others += count_marks(marks_of(board, move + corner, opponent(board.mover())));
    }
    return features::crowd.first + std::min(own, most) * (most + 1) + std::min(others, most);
}

/// A chain's strength is its liberties, and then whether it is light enough to give up.
Feature weakness(const Chains& board, Spot move) {
    constexpr int safe = 8;
    constexpr int heavy = 3;
    const auto weakest = [&](Seat seat) {
        int least = safe;
        for_each_marked(move, marks_of(board, move, seat), [&](Spot stone) {
            const int spare = std::max(board.liberties(stone) - 1, 0);
            least = std::min(least, 2 * spare + int{board.length(stone) < heavy});
        });
        return least;
    };
    return features::weakness.first + (safe + 1) * weakest(board.mover()) +
           weakest(opponent(board.mover()));
}

/// A straight step is 2 and a diagonal one 3. It is 0 from a pass.
Feature distance(FeatureRange range, Spot from, Spot to) {
    if (from == nowhere) return range.first;
    const Cell gap = cell_of(to) - cell_of(from);
    const int across = std::abs(gap.x);
    const int down = std::abs(gap.y);
    return range.first + std::min(across + down + std::max(across, down), range.count - 1);
}

/// By the two lines from the edges, and by whether the game is young. The trainer plays on 9 lines,
/// and what it learns of places would mislead on a larger board, so those share one feature.
Feature place(const Chains& board, Spot move) {
    constexpr int lines = 5;
    constexpr int opening_moves = 12;
    const int side = board.size().width;
    if (side >= 2 * lines) return features::place.end() - 1;
    const Cell point = cell_of(move);
    const auto [line, cross_line] =
        std::minmax({std::min(point.x, side - 1 - point.x), std::min(point.y, side - 1 - point.y)});
    const bool young = board.size().area() - std::ssize(board.open_spots()) < opening_moves;
    return features::place.first + ((young ? lines : 0) + line) * lines + cross_line;
}

}  // namespace

PriorFeatures prior_features(const Chains& board, search::Candidate rated) {
    const Spot move = rated.move;
    return {features::shape.first + shape_code(board, move),
            features::contact.first + contact_code(board, move),
            straight_view(board, move, -stride, 1),
            straight_view(board, move, stride, 1),
            straight_view(board, move, -1, stride),
            straight_view(board, move, 1, stride),
            slant_view(board, move, -stride, -1),
            slant_view(board, move, -stride, 1),
            slant_view(board, move, stride, -1),
            slant_view(board, move, stride, 1),
            instinct(rated.bias),
            crowd(board, move),
            weakness(board, move),
            distance(features::last_distance, board.last_move(), move),
            distance(features::earlier_distance, board.earlier_move(), move),
            place(board, move)};
}

void apply_prior(search::Candidates& moves, const Chains& board, Weights weights) {
    /// The bias of a move that is sure to be played.
    constexpr float certain = 4.5F * bias_scale;
    float sum = 0;
    for (auto& [move, bias] : moves) {
        const auto learnt =
            static_cast<float>(weight_of(prior_features(board, {move, bias}), weights));
        bias += learnt * (bias_scale / weight_steps);
        sum += std::exp(bias / bias_scale);
    }
    const float shift = certain - bias_scale * std::log(sum);
    for (search::Candidate& candidate : moves) candidate.bias += shift;
}

}  // namespace parlour::go
