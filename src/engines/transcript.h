#pragma once

#include "core/cell.h"
#include "formats/boards.h"
#include "table/engine.h"

namespace parlour::engines {

/// A stone or disc put on the board, or a pass, in the game's own notation.
struct Move {
    Seat seat = 0;
    std::string text;

    bool operator==(const Move&) const = default;
};

/// False for edits, ends, and the actions of Go's count.
[[nodiscard]] bool is_move(const Step& step);

/// A word of an edit. It ends in a space, to be joined to others and to turn_edit().
[[nodiscard]] std::string piece_edit(Seat seat, const std::string& cell);

/// A game of two colours as GTP and Gomocup can tell it: one position, and only moves after it.
struct Transcript {
    std::vector<std::string> rows;  ///< The text board to begin from.
    Seat first_mover = 0;
    std::vector<Move> moves;

    /// Whether `earlier` is this game, or the start of it.
    [[nodiscard]] bool continues(const Transcript& earlier) const;
};

/// It begins after the last edit that changed the board, or move that broke the rules.
[[nodiscard]] Transcript transcript_of(const Record& blank, const std::vector<Step>& steps);

/// The cells of a text board that hold the seat's pieces.
[[nodiscard]] std::vector<Cell> cells_of(const std::vector<std::string>& rows, Seat seat);

}  // namespace parlour::engines
