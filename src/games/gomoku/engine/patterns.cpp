#include "games/gomoku/engine/patterns.h"

#include <algorithm>
#include <bit>

namespace parlour::gomoku {
namespace {

using Rays = std::array<unsigned, 2>;

/// How many stones a five needs besides the one in question.
constexpr int companions = 4;

int length_of(unsigned ray) {
    return static_cast<int>(std::bit_width(ray)) - 1;
}

unsigned first_points(int count) {
    return (1U << count) - 1;
}

bool has_stone(unsigned ray, int distance) {
    return distance < length_of(ray) && (ray >> distance & 1) != 0;
}

/// Slides a window of five over the point. The shape stays dead if it is less than a four.
Pattern find_fours(Rays rays, bool overlines_win) {
    Pattern pattern;
    for (int left = 0; left <= companions; ++left) {
        const int right = companions - left;
        if (left > length_of(rays[0]) || right > length_of(rays[1])) continue;
        if (!overlines_win && (has_stone(rays[0], left) || has_stone(rays[1], right))) continue;
        const Rays gaps{~rays[0] & first_points(left), ~rays[1] & first_points(right)};
        const int missing = std::popcount(gaps[0]) + std::popcount(gaps[1]);
        if (missing == 0) return {.shape = Shape::five};
        if (missing > 1) continue;
        for (const int side : {0, 1}) pattern.gaps[side] |= static_cast<Ray>(gaps[side]);
    }
    const int wins = std::popcount(pattern.gaps[0]) + std::popcount(pattern.gaps[1]);
    if (wins > 0) pattern.shape = wins > 1 ? Shape::open_four : Shape::four;
    return pattern;
}

/// A lesser shape is named after the best that one more stone makes of it.
Shape lesser_shape(const Patterns& known, Rays rays) {
    Shape best = Shape::dead;
    for (const int side : {0, 1}) {
        for (int distance = 0; distance < std::min(length_of(rays[side]), companions); ++distance) {
            if (has_stone(rays[side], distance)) continue;
            Rays fuller = rays;
            fuller[side] |= 1U << distance;
            best = std::max(best, known[fuller[0]][fuller[1]].shape);
        }
    }
    return static_cast<Shape>(std::max(static_cast<int>(best) - 2, 0));
}

Threat threat_of(Shape shape) {
    switch (shape) {
        case Shape::three: return threat::three;
        case Shape::open_three: return threat::open_three;
        case Shape::four: return threat::four;
        case Shape::open_four: return threat::fork;
        case Shape::five: return threat::five;
        default: return 0;
    }
}

unsigned shortened(unsigned ray) {
    return length_of(ray) > companions ? (ray & first_points(companions)) | 1U << companions : ray;
}

Feature feature_of(Rays rays, Shape shape, bool overlines_win) {
    const unsigned low = std::min(shortened(rays[0]), shortened(rays[1]));
    const unsigned high = std::max(shortened(rays[0]), shortened(rays[1]));
    const bool spoilt = !overlines_win && patterns(true)[low][high].shape != shape;
    return static_cast<Feature>(spoilt ? ray_pair_count + static_cast<unsigned>(shape)
                                       : high * (high - 1) / 2 + low - 1);
}

Patterns make_patterns(bool overlines_win) {
    Patterns all{};
    // Downwards, since a ray with one more stone is a larger number.
    const unsigned fullest = first_points(sight(overlines_win) + 1);
    for (unsigned left = fullest; left > 0; --left) {
        for (unsigned right = fullest; right > 0; --right) {
            Pattern pattern = find_fours({left, right}, overlines_win);
            if (pattern.shape == Shape::dead) pattern.shape = lesser_shape(all, {left, right});
            pattern.threat = threat_of(pattern.shape);
            pattern.feature = feature_of({left, right}, pattern.shape, overlines_win);
            all[left][right] = pattern;
        }
    }
    return all;
}

}  // namespace

const Patterns& patterns(bool overlines_win) {
    static const Patterns or_more = make_patterns(true);
    if (overlines_win) return or_more;
    static const Patterns exact = make_patterns(false);
    return exact;
}

}  // namespace parlour::gomoku
