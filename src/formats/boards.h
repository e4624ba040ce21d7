#pragma once

#include <functional>
#include <optional>

#include "core/cell.h"
#include "table/record.h"

/// What other programs' formats need to know of go, reversi and gomoku: their ids, options and
/// notation, as docs/notation.md gives them.
namespace parlour {

enum class BoardGame { go, reversi, gomoku };

[[nodiscard]] std::string_view id_of(BoardGame game);
/// Empty for any other game.
[[nodiscard]] std::optional<BoardGame> board_game_of(const Record& record);

/// One of their square boards. Cells count from the top left.
struct BoardKind {
    BoardGame game = BoardGame::go;
    int side = 0;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < side && cell.y < side;
    }
    /// In the game's own notation.
    [[nodiscard]] std::string name_of(Cell cell) const;
    /// Empty unless it names a cell of the board.
    [[nodiscard]] std::optional<Cell> cell_named(std::string_view name) const;
};

/// The record must be of one of the three.
[[nodiscard]] BoardKind board_of(const Record& record);

/// A game not yet begun, with a person in each seat, so that opening it sets nobody playing.
/// Throws Error for settings that the game does not take.
[[nodiscard]] Record record_to_fill(std::string_view id, const Settings& settings);

/// The edit that gives `seat` the move.
[[nodiscard]] std::string turn_edit(Seat seat);

/// Gomoku's `five` for the name of a set of rules, such as `Freestyle20`; empty if it is unknown.
[[nodiscard]] std::optional<std::string> five_named(std::string_view rules);
[[nodiscard]] std::string_view name_of_five(std::string_view five);
/// Where a record does not say: Gomocup plays freestyle on 20 lines.
[[nodiscard]] std::string_view usual_five(int side);
/// Builds a gomoku record under the `stated` or usual rule, or under the other if its moves show
/// that this was meant. `build` gets the value of `five`.
[[nodiscard]] Record with_likely_five(const std::optional<std::string>& stated, int side,
                                      const std::function<Record(std::string_view)>& build);

}  // namespace parlour
