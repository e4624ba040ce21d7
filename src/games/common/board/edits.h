#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "games/common/board/cell_names.h"
#include "games/common/board/mark.h"

/// Reading the edits of docs/coach/editor.md, for rules that are Editable. Each function throws
/// Error.
namespace parlour {

/// The words that a game's edits may have.
struct EditSyntax {
    struct Count {
        std::string_view word;
        int least = 0;
        int most = 0;
    };
    std::string_view pieces = "xo.";
    std::string_view example = "x:c4";
    int seat_count = 2;
    std::vector<Count> counts;
};

/// What an edit says, apart from the pieces.
struct EditFacts {
    std::optional<Seat> mover;
    std::map<std::string_view, int> counts;

    [[nodiscard]] int count_or(std::string_view word, int unchanged) const;
};

/// It points into the text.
struct EditWords : EditFacts {
    std::vector<std::pair<std::string_view, char>> pieces;  ///< By place, in the order given.
};

/// A change to a board of two sides' marks.
struct Edit : EditFacts {
    std::vector<std::pair<Cell, Mark>> marks;  ///< In the order given; all on the board.
};

/// Reads words such as `x:c3`, `o:d4`, `.:e5` (empties the place), `hand-1:5` and `to-move:2`.
[[nodiscard]] EditWords read_edit(std::string_view text, const EditSyntax& syntax);
/// The same for a grid. `read_cell` reads the game's name for a cell.
[[nodiscard]] Edit parse_edit(std::string_view text, Size size,
                              Cell (*read_cell)(std::string_view name),
                              const EditSyntax& syntax = {});

}  // namespace parlour
