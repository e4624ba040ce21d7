#include "games/tanks/landscape.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::tanks {
namespace {

// In columns.
constexpr int edge_to_tank = 60;
constexpr int level_reach = 34;
constexpr int ramp_length = 26;

Length stretched(const Heights& heights, int column) {
    constexpr int last_column = column_count - 1;
    const auto spans = std::ssize(heights) - 1;
    const auto left = std::min(column * spans / last_column, spans - 1);
    const auto part = column * spans - left * last_column;
    const auto height = heights[left] * (last_column - part) + heights[left + 1] * part;
    return lowest_ground + (highest_ground - lowest_ground) * height / full_height / last_column;
}

}  // namespace

Landscape::Landscape(const Heights& heights, int tank_count) : columns_(column_count) {
    for (int column = 0; column < column_count; ++column) {
        columns_[column] = stretched(heights, column);
    }
    for (Seat seat = 0; seat < tank_count; ++seat) {
        const int column =
            edge_to_tank + (column_count - 2 * edge_to_tank) * seat / (tank_count - 1);
        stands_.push_back({column * metre, columns_[column]});
        level_around(column);
    }
    ceiling_ = std::ranges::max(columns_) + tank_height;
}

void Landscape::level_around(int column) {
    const Length level = columns_[column];
    constexpr int reach = level_reach + ramp_length;
    for (int other = column - reach + 1; other < column + reach; ++other) {
        const int along_ramp = std::max(0, std::abs(other - column) - level_reach);
        columns_[other] = level + (columns_[other] - level) * along_ramp / ramp_length;
    }
}

Length Landscape::ground_at(Length x) const {
    return columns_[std::clamp<Length>(x >> metre_bits, 0, column_count - 1)];
}

bool Landscape::is_in_body(Spot spot) const {
    return spot.y <= ground_at(spot.x) || std::ranges::any_of(stands_, [spot](Spot stand) {
               return std::abs(spot.x - stand.x) <= tank_half_width &&
                      spot.y <= stand.y + tank_height;
           });
}

void Landscape::fields(const Form& form) {
    form["ground"].each(columns_, [](const Form& column, Length& height) {
        column.fraction(height, metre, lowest_ground / metre, highest_ground / metre);
    });
    for (Spot& stand : stands_) stand.y = ground_at(stand.x);
    ceiling_ = std::ranges::max(columns_) + tank_height;
}

void Spot::fields(const Form& form) {
    constexpr int beyond_any_shot = 10'000;
    std::array lengths{x, y};
    form.each(lengths, [](const Form& item, Length& length) {
        item.fraction(length, metre, -beyond_any_shot, beyond_any_shot);
    });
    *this = {lengths[0], lengths[1]};
}

}  // namespace parlour::tanks
