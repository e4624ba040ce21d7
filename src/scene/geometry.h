#pragma once

#include <cmath>
#include <numbers>

#include "core/cell.h"

/// Scenes are measured in their own units, usually one to a cell; y grows downwards.
namespace parlour::scene {

struct Point {
    double x = 0;
    double y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

[[nodiscard]] constexpr Point between(Point from, Point to, double share) {
    return from + (to - from) * share;
}

/// Degrees clockwise, for a sprite that is drawn facing right.
[[nodiscard]] inline double bearing(Point along) {
    return std::atan2(along.y, along.x) * 180 / std::numbers::pi;
}

[[nodiscard]] constexpr Point to_point(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y)};
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] static constexpr Rect around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    [[nodiscard]] static constexpr Rect around(Point centre, double side) {
        return around(centre, side, side);
    }

    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    /// About its centre.
    [[nodiscard]] constexpr Rect scaled(double factor) const {
        return around(centre(), width * factor, height * factor);
    }
    [[nodiscard]] constexpr Rect inset(double margin) const {
        return around(centre(), width - 2 * margin, height - 2 * margin);
    }
    [[nodiscard]] constexpr Rect moved(Point by) const {
        return {x + by.x, y + by.y, width, height};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace parlour::scene
