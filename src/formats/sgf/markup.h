#pragma once

#include "table/record.h"

namespace parlour::sgf {

/// A sign that a record's author has put on the board.
struct Markup {
    enum class Shape { triangle, square, circle, cross, label };
    std::string place;  ///< In the game's own notation.
    Shape shape = Shape::label;
    std::string label;

    bool operator==(const Markup&) const = default;
};

/// What TR, SQ, CR, MA and LB say in the last of `nodes` that has any: at most one sign for a
/// place. Values that name no point of the board are passed over.
[[nodiscard]] std::vector<Markup> markup_in(const Record& record, const std::vector<NodeId>& nodes);

}  // namespace parlour::sgf
