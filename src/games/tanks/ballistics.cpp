#include "games/tanks/ballistics.h"

#include <algorithm>
#include <cstdlib>

#include "core/text.h"

namespace parlour::tanks {
namespace {

/// For each degree of a right angle. A table, since std::sin may differ between platforms.
constexpr std::array<int, 91> sines{
    0,     286,   572,   857,   1143,  1428,  1713,  1997,  2280,  2563,  2845,  3126,  3406,
    3686,  3964,  4240,  4516,  4790,  5063,  5334,  5604,  5872,  6138,  6402,  6664,  6924,
    7182,  7438,  7692,  7943,  8192,  8438,  8682,  8923,  9162,  9397,  9630,  9860,  10087,
    10311, 10531, 10749, 10963, 11174, 11381, 11585, 11786, 11982, 12176, 12365, 12551, 12733,
    12911, 13085, 13255, 13421, 13583, 13741, 13894, 14044, 14189, 14330, 14466, 14598, 14726,
    14849, 14968, 15082, 15191, 15296, 15396, 15491, 15582, 15668, 15749, 15826, 15897, 15964,
    16026, 16083, 16135, 16182, 16225, 16262, 16294, 16322, 16344, 16362, 16374, 16382, 16384};
constexpr int right_angle = 90;

// For one step of time. Full power carries 1,600 metres on the level, and even after the longest
// fall in the strongest wind a shell moves less than a column a step, so it can skip none.
constexpr Length full_speed = metre * 5 / 8;
constexpr Length gravity = metre / 4096;

constexpr int steps_between_trail_spots = 40;

Spot along(int angle, Length length) {
    const int slope = angle > right_angle ? greatest_angle - angle : angle;
    const Length across = length * sines[right_angle - slope] / sines.back();
    return {angle > right_angle ? -across : across, length * sines[slope] / sines.back()};
}

template <class Visit>
Spot fly(const Landscape& landscape, const Shot& shot, Visit visit) {
    const Spot stand = landscape.stands()[shot.seat];
    const Spot barrel = along(shot.aim.angle, barrel_length);
    const Length push = gravity * shot.wind / 100;
    Spot shell{stand.x + barrel.x, stand.y + pivot_height + barrel.y};
    Spot speed = along(shot.aim.angle, full_speed * shot.aim.power / full_power);
    for (int step = 0; !landscape.is_solid(shell); ++step) {
        visit(step, shell);
        speed = {speed.x + push, speed.y - gravity};
        shell = {shell.x + speed.x, shell.y + speed.y};
    }
    return shell;
}

}  // namespace

std::string aim_text(Aim aim) {
    return std::to_string(aim.angle) + '/' + std::to_string(aim.power);
}

std::optional<Aim> parse_aim(std::string_view text) {
    const auto parts = split(text, '/');
    if (parts.size() != 2) return std::nullopt;
    const auto angle = parse_integer(parts[0]);
    const auto power = parse_integer(parts[1]);
    if (!angle || !power) return std::nullopt;
    return Aim{*angle, *power};
}

Spot burst_of(const Landscape& landscape, const Shot& shot) {
    return fly(landscape, shot, [](int /*step*/, Spot /*shell*/) {});
}

std::vector<Spot> trail_of(const Landscape& landscape, const Shot& shot) {
    std::vector<Spot> trail;
    const Spot burst = fly(landscape, shot, [&trail](int step, Spot shell) {
        if (step % steps_between_trail_spots == 0) trail.push_back(shell);
    });
    trail.push_back(burst);
    return trail;
}

SeatSet caught_by(const Landscape& landscape, Spot burst) {
    SeatSet caught;
    for (Seat seat = 0; seat < std::ssize(landscape.stands()); ++seat) {
        const Spot stand = landscape.stands()[seat];
        const Length across = std::max<Length>(0, std::abs(burst.x - stand.x) - tank_half_width);
        const Length up = std::abs(burst.y - std::clamp(burst.y, stand.y, stand.y + tank_height));
        // The square of a long way would overflow.
        if (std::max(across, up) > blast_radius) continue;
        if (across * across + up * up <= blast_radius * blast_radius) caught.insert(seat);
    }
    return caught;
}

}  // namespace parlour::tanks
