#include "games/quixo/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/common/board/edits.h"
#include "games/quixo/rules.h"

namespace parlour::quixo {
namespace {

/// The blank, and then each seat's cube.
std::string_view pieces_of(const Board& board) {
    return std::string_view(".xo34").substr(0, 1 + board.seat_count());
}

}  // namespace

void Position::edit(std::string_view text) {
    const std::string_view pieces = pieces_of(board_);
    const EditWords changes = read_edit(text, {pieces, "x:a1", board_.seat_count()});
    Board edited = board_;
    for (const auto& [name, piece] : changes.pieces) {
        const Seat owner = static_cast<Seat>(pieces.find(piece)) - 1;
        edited.set_up(read_cell_on(numbers_.size(), name),
                      owner < 0 ? std::nullopt : std::optional(owner));
    }
    edited.give_turn_to(changes.mover.value_or(edited.mover()));
    board_ = edited;
    last_move_.reset();
    after_pass_ = false;
}

EditKit edit_kit(const Observation& seen) {
    const Board& board = seen.as<Position>().board();
    const std::string_view pieces = pieces_of(board);
    EditKit kit = grid_kit(board.tray().size(),
                           [&](Cell cell) { return pieces[1 + board.owner(cell).value_or(-1)]; });
    kit.brushes = seat_brushes(pieces.substr(1));
    return kit;
}

}  // namespace parlour::quixo
