#include "games/prisoner_go/editing.h"

#include "games/common/goban/editing.h"
#include "games/common/goban/notation.h"
#include "games/prisoner_go/rules.h"

namespace parlour::prisoner_go {
namespace {

constexpr EditSyntax::Count moves_left_count{"moves-left", 1, 2000};

}  // namespace

void Position::edit(std::string_view text) {
    EditSyntax syntax = goban::edit_syntax();
    syntax.counts.push_back(moves_left_count);
    const Edit changes = goban::parse_stone_edit(text, board_.size(), syntax);
    goban::Board edited = board_;
    goban::set_up(edited, changes);
    if (const Refusal refusal = goban::check_liberties(edited.stones())) throw Error(*refusal);
    edited.start_with(changes.mover.value_or(edited.mover()));
    board_ = std::move(edited);
    moves_left_ = changes.count_or(moves_left_count.word, moves_left_);
}

EditKit edit_kit(const Observation& seen) {
    const auto& position = seen.as<Position>();
    EditKit kit = goban::edit_kit_of(position.board());
    kit.counts.push_back({std::string(moves_left_count.word), say("moves left"), std::nullopt,
                          position.moves_left(), moves_left_count.least, moves_left_count.most});
    return kit;
}

}  // namespace parlour::prisoner_go
