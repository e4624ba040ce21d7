#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/cell.h"

namespace parlour::snake {

/// The cells of a snake, head first.
using Body = std::vector<Cell>;

/// Whether the head would run into the body on `cell`. The cell that the tail is leaving is free.
[[nodiscard]] inline bool bites(const Body& body, Cell cell) {
    return std::find(body.begin(), body.end() - 1, cell) != body.end() - 1;
}

/// Moves the head to `cell`. The tail follows, unless the egg lies there.
inline void crawl(Body& body, Cell cell, std::optional<Cell> egg) {
    if (cell != egg) body.pop_back();
    body.insert(body.begin(), cell);
}

}  // namespace parlour::snake
