#pragma once

#include <functional>
#include <string>

#include "table/game_model.h"

namespace parlour {

/// How one action compares with the best, before luck has its say.
struct Weighing {
    double loss = 0;  ///< From 0 to 1.
    bool exact = false;
    Message remark;
    bool judged = true;  ///< False for an action that risks nothing and gains nothing.
};

/// How a position stands for the viewer, who is to move and has more than one legal action.
struct Appraisal {
    /// The points to expect, where a win is 1 and a draw a half.
    double chances = 0.5;
    /// The best that was found. Empty where actions are not judged, as in Go's count.
    std::string action;
    /// Whether `chances` is proved to be the result of best play.
    bool exact = false;
    /// The standard error of `chances`, if they come from a sample.
    double doubt = 0;

    /// Set where the position after an action would show its luck as well as its worth.
    std::function<Weighing(std::string_view action, Thinking& thinking)> weigh;
};

}  // namespace parlour
