#pragma once

#include "coach/entries.h"
#include "table/history.h"

namespace parlour::coach {

struct DiagramMark {
    enum class Kind { plain, good, bad };
    Kind kind = Kind::plain;
    std::string_view place;
    std::string_view label;  ///< May be empty.
};

/// A position as a help page or a lesson writes it, with the places to point out.
struct Diagram {
    std::string_view settings;
    Seed seed = 1;
    /// What the first move deals, in place of the generator's work; see DealsInPlay.
    std::string_view deal;
    std::string set_up;  ///< An edit, which comes before the moves.
    std::string moves;
    std::vector<DiagramMark> marks;

    /// False if the entry is not part of a diagram.
    bool take(const Entry& entry);
    /// Plays it out through the rules. Throws Error.
    [[nodiscard]] History play(const GameModel& game) const;
};

}  // namespace parlour::coach
