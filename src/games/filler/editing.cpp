#include "games/filler/editing.h"

#include "games/common/board/edit_kits.h"
#include "games/common/board/edits.h"
#include "games/filler/rules.h"

namespace parlour::filler {
namespace {

std::string_view digits_of(int hue_count) {
    return std::string_view("123456789").substr(0, hue_count);
}

}  // namespace

/// The round begins again on the map as it looks, so each seat owns the patch at its corner.
void Position::edit(std::string_view text) {
    const EditWords changes = read_edit(text, {digits_of(hue_count_), "3:c4", board_.seat_count()});
    Map map(board_.size());
    for (const Cell cell : map.size()) map[cell] = board_.hue_at(cell);
    for (const auto& [name, digit] : changes.pieces)
        map[read_cell_on(map.size(), name)] = digit - '0';
    const Seat mover = changes.mover.value_or(mover_);
    if (!playing_.contains(mover)) throw Error(say("seat {0} has left the game", mover + 1));
    Board edited(std::move(map), board_.seat_count());
    if (edited.unowned_cells() == 0) throw Error(say("no cell would be left to take"));

    board_ = std::move(edited);
    mover_ = mover;
    idle_moves_ = 0;
    last_gains_.clear();
}

EditKit edit_kit(const Observation& seen) {
    const auto& position = seen.as<Position>();
    const Board& board = position.board();
    const std::string_view digits = digits_of(position.hue_count());
    EditKit kit = grid_kit(board.size(), [&](Cell cell) { return digits[board.hue_at(cell) - 1]; });
    kit.brushes.clear();
    for (const char digit : digits) {
        kit.brushes.push_back({.piece = digit, .name = say("Colour {0}", digit - '0')});
    }
    return kit;
}

}  // namespace parlour::filler
