#pragma once

#include <string>
#include <vector>

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour {

/// Advice for a person, from what they can see.
struct Hint {
    std::string action;
    /// A sentence that names the action and says why. Empty unless the code has checked it.
    Message reason;
    /// The play that is expected, from `action` on. Empty in a game with secrets.
    std::vector<std::string> line;
};

/// Something that `by` is about to gain, unless it is stopped.
struct Threat {
    std::string place;  ///< As the notation names it.
    Seat by = 0;
    Message what;  ///< "five in a row"
};

/// How likely something is at one place: a mine, or that it ends up as `owner`'s.
struct Estimate {
    std::string place;
    double chance = 0;
    std::optional<Seat> owner;
};

/// What the coach can say about one game. Every part is optional, and sees only an observation.
struct Tutor {
    /// Why `action` is good for the viewer, who is to move; see Hint::reason.
    Message (*explain)(const Observation& seen, std::string_view action,
                       Thinking& thinking) = nullptr;
    /// In place of the computer's move and explain(), where the best advice is the move that is
    /// easiest to prove.
    Hint (*hint)(const Observation& seen, Thinking& thinking) = nullptr;
    /// Those of every seat. It is quick, and takes any viewer.
    std::vector<Threat> (*threats)(const Observation& seen) = nullptr;
    std::vector<Estimate> (*estimate)(const Observation& seen, Thinking& thinking) = nullptr;
    Message estimate_name;  ///< "Territory"
};

}  // namespace parlour
