#include "games/tanks/dealer.h"

#include <algorithm>
#include <cstdlib>

#include "games/tanks/gunnery.h"
#include "games/tanks/terrain.h"

namespace parlour::tanks {
namespace {

constexpr int dealt_spans = 200;
constexpr int plain_height = 1'000;

enum class Join { rounded, sharp };

/// Adds `bumps` equal stretches, between random heights of up to `relief`.
void add_relief(Heights& heights, int bumps, int relief, Join join, Random& random) {
    constexpr std::int64_t whole = dealt_spans;
    Heights knots(bumps + 2);
    for (int& knot : knots) knot = random.between(0, relief);
    const int shift = random.below(dealt_spans);
    for (int at = 0; at <= dealt_spans; ++at) {
        const int left = (at * bumps + shift) / dealt_spans;
        const std::int64_t part = (at * bumps + shift) % dealt_spans;
        const std::int64_t eased =
            join == Join::rounded ? part * part * (3 * whole - 2 * part) : part * whole * whole;
        heights[at] += knots[left] + static_cast<int>((knots[left + 1] - knots[left]) * eased /
                                                      (whole * whole * whole));
    }
}

/// Raises the ground towards a summit, where it does not already stand higher.
void add_peak(Heights& heights, int summit, int height, int reach) {
    for (int at = 0; at <= dealt_spans; ++at) {
        heights[at] =
            std::max(heights[at], plain_height + height * (reach - std::abs(at - summit)) / reach);
    }
}

/// `boldness` is in percent; at 0 the ground is flat.
Heights random_heights(std::string_view kind, int boldness, Random& random) {
    Heights heights(dealt_spans + 1, plain_height);
    const auto bold = [boldness](int height) { return height * boldness / 100; };
    if (kind == "hills") {
        add_relief(heights, 5, bold(3'600), Join::rounded, random);
        add_relief(heights, 9, bold(900), Join::rounded, random);
    } else if (kind == "mountains") {
        add_relief(heights, 4, bold(1'600), Join::rounded, random);
        for (const int middle : {68, 132}) {
            const int summit = middle + random.between(-16, 16);
            const int height = bold(random.between(3'800, 7'000));
            add_peak(heights, summit, height, random.between(38, 56));
        }
        add_relief(heights, 17, bold(800), Join::sharp, random);
        add_relief(heights, 47, bold(260), Join::sharp, random);
    }
    return heights;
}

}  // namespace

int tank_count(const Options& options) {
    return options.integer("opponents") + 1;
}

std::string deal(const Options& options, Random& random) {
    if (const auto own = options.data("terrain")) return std::string(*own);
    const std::vector<int> winds =
        options.flag("wind") ? std::vector{-strongest_wind, 0, strongest_wind} : std::vector{0};
    // Each try is gentler than the last, so the search ends on the plain at the latest.
    for (int boldness = 100;; boldness -= 5) {
        const Heights heights = random_heights(options.word("terrain"), boldness, random);
        const Landscape landscape(heights, tank_count(options));
        const auto is_fair = [&](int wind) { return all_can_hit(landscape, wind); };
        if (boldness == 0 || std::ranges::all_of(winds, is_fair)) return write_heights(heights);
    }
}

}  // namespace parlour::tanks
