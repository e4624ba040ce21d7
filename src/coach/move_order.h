#pragma once

#include <algorithm>
#include <span>
#include <string>

namespace parlour::coach {

/// Has `action` tried first, if it is among `actions`. The rest keep their order.
inline void bring_forward(std::span<std::string> actions, const std::string& action) {
    const auto found = std::ranges::find(actions, action);
    if (found != actions.end()) std::rotate(actions.begin(), found, found + 1);
}

}  // namespace parlour::coach
