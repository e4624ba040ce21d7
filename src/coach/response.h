#pragma once

#include <string>
#include <vector>

#include "core/observation.h"

namespace parlour::coach {

/// What comes of a move in a lesson or a puzzle.
struct Response {
    enum class Kind {
        refused,  ///< By the rules.
        wrong,    ///< Its moves are for show, and have been taken back.
        right,    ///< There is more to do.
        finished
    };
    struct Move {
        std::string action;
        Observation after;  ///< As the learner sees it.
    };

    Kind kind = Kind::refused;
    std::vector<Move> moves;  ///< The learner's, and the replies.
    Message remark;
};

}  // namespace parlour::coach
