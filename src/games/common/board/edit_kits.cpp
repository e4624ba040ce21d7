#include "games/common/board/edit_kits.h"

namespace parlour {

std::vector<EditKit::Brush> seat_brushes(std::string_view pieces) {
    std::vector<EditKit::Brush> brushes;
    brushes.reserve(pieces.size() + 1);
    for (Seat seat = 0; seat < std::ssize(pieces); ++seat) brushes.push_back({pieces[seat], seat});
    brushes.push_back({.name = say("Empty")});
    return brushes;
}

EditKit grid_kit(Size size, const std::function<char(Cell)>& piece_at,
                 const std::function<std::string(Cell)>& name_of) {
    EditKit kit{.brushes = seat_brushes(), .sample = name_of({1, size.height / 2})};
    kit.places.reserve(size.area());
    for (const Cell cell : size) kit.places.push_back({name_of(cell), piece_at(cell)});
    return kit;
}

EditKit grid_kit(const Grid<Mark>& marks, const std::function<std::string(Cell)>& name_of) {
    return grid_kit(
        marks.size(), [&](Cell cell) { return static_cast<char>(marks[cell]); }, name_of);
}

Refusal check_no_line(const Grid<Mark>& marks, const std::function<bool(Cell, Mark)>& wins,
                      std::string (*name_of)(Cell)) {
    for (const Cell cell : marks.size()) {
        if (marks[cell] != Mark::none && wins(cell, marks[cell])) {
            return say("the line through {0} would have won the game already", name_of(cell));
        }
    }
    return allowed;
}

}  // namespace parlour
