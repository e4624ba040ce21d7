#pragma once

#include <string>
#include <vector>

#include "core/message.h"
#include "core/seat.h"

namespace parlour {

/// How a game ended.
struct Outcome {
    SeatSet winners;  ///< Empty for a draw or a lost solo game.
    Message reason;   ///< A phrase that names no player: "five in a row".

    bool operator==(const Outcome&) const = default;
};

/// By seat. Fractions are for komi.
using Scores = std::vector<double>;

/// A position as plain text.
struct TextBoard {
    std::vector<std::string> rows;  ///< Top row first, one character a cell.
    std::vector<Message> notes;     ///< What the rows cannot show: facings, men in hand.
    /// As the notation names them; left empty, they are letters across and numbers down.
    std::vector<std::string> column_labels;
    std::vector<std::string> row_labels;

    bool operator==(const TextBoard&) const = default;
};

}  // namespace parlour
