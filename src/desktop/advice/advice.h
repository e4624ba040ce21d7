#pragma once

#include "desktop/advice/situation.h"
#include "table/standing.h"

namespace parlour::desktop {

/// A hint, ready to be shown.
struct Advice {
    std::string action;
    Message text;
    std::vector<scene::Rect> presses;  ///< Empty where a draft shows the action.
    scene::Items marks;                ///< The move; without a reason, the expected line.
};

/// For a viewer who may move. It takes about coach::hint_time.
[[nodiscard]] Advice work_out_advice(const Situation& situation, const Standing& now,
                                     const std::stop_token& stop);

}  // namespace parlour::desktop
