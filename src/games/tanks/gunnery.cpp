#include "games/tanks/gunnery.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace parlour::tanks {
namespace {

constexpr int flattest = 15;
/// Past the vertical, for a strong wind from behind.
constexpr int steepest = 95;

/// Keeps the best of the shots that it is asked to try.
class Ranging {
public:
    Ranging(const Landscape& landscape, Seat seat, int wind, Length x)
        : landscape_(landscape),
          shot_{.seat = seat, .wind = wind},
          x_(x),
          rightwards_(x > landscape.stands()[seat].x) {}

    [[nodiscard]] Aim best() const { return best_; }
    [[nodiscard]] Length miss() const { return miss_; }

    /// Halves the range of power until it has the mark between two shots. Returns their number.
    int bracket(int elevation) {
        shot_.aim.angle = rightwards_ ? elevation : greatest_angle - elevation;
        int flights = 0;
        for (int low = 1, high = full_power; low <= high; ++flights) {
            shot_.aim.power = std::midpoint(low, high);
            if (falls_short()) {
                low = shot_.aim.power + 1;
            } else {
                high = shot_.aim.power - 1;
            }
        }
        return flights;
    }

private:
    bool falls_short() {
        constexpr Length worse_than_any_miss = 10 * field_width;
        const Spot burst = burst_of(landscape_, shot_);
        const bool fatal = caught_by(landscape_, burst).contains(shot_.seat);
        const Length miss = std::abs(burst.x - x_) + (fatal ? worse_than_any_miss : 0);
        if (miss < miss_) {
            miss_ = miss;
            best_ = shot_.aim;
        }
        return (burst.x < x_) == rightwards_;
    }

    const Landscape& landscape_;
    Shot shot_;
    Length x_;
    bool rightwards_;
    Aim best_;
    Length miss_ = std::numeric_limits<Length>::max();
};

}  // namespace

Aim find_aim(const Landscape& landscape, Seat seat, int wind, const Mark& mark,
             const std::function<bool(int flights)>& go_on) {
    std::array<int, steepest - flattest + 1> elevations{};
    std::iota(elevations.begin(), elevations.end(), flattest);
    std::ranges::stable_sort(elevations, {},
                             [&](int elevation) { return std::abs(elevation - mark.elevation); });
    Ranging ranging(landscape, seat, wind, mark.x);
    for (const int elevation : elevations) {
        if (!go_on(ranging.bracket(elevation)) || ranging.miss() <= mark.tolerance) break;
    }
    return ranging.best();
}

bool all_can_hit(const Landscape& landscape, int wind) {
    constexpr int lob = 60;
    const auto& stands = landscape.stands();
    for (Seat seat = 0; seat < std::ssize(stands); ++seat) {
        for (Seat target = 0; target < std::ssize(stands); ++target) {
            if (target == seat) continue;
            const Aim aim =
                find_aim(landscape, seat, wind, {stands[target].x, tank_half_width, lob},
                         [](int /*flights*/) { return true; });
            const Spot burst = burst_of(landscape, {seat, aim, wind});
            if (caught_by(landscape, burst) != SeatSet{target}) return false;
        }
    }
    return true;
}

}  // namespace parlour::tanks
