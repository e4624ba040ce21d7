#include "desktop/editor/editor_presenter.h"

namespace parlour::desktop {

EditorPresenter::EditorPresenter(const Record& game)
    : game_(find_game(game.game->id)), editor_(game) {}

void EditorPresenter::paint(char piece, std::string_view place) {
    const Refusal refusal = editor_.paint(piece, place);
    if (!refusal) emit stroke_begun();
    tell(refusal);
}

void EditorPresenter::paint_on(std::string_view place) {
    tell(editor_.paint_on(place));
}

void EditorPresenter::set_count(const EditKit::Count& count, int value) {
    tell(editor_.set_count(count, value));
}

void EditorPresenter::give_turn_to(Seat seat) {
    tell(editor_.give_turn_to(seat));
}

void EditorPresenter::clear() {
    tell(editor_.clear());
}

void EditorPresenter::reset() {
    editor_.reset();
    emit changed();
}

void EditorPresenter::undo() {
    editor_.undo();
    emit changed();
}

bool EditorPresenter::loses_work_to(const Record& game) const {
    return can_undo() && !has_options_of(game);
}

void EditorPresenter::take_setup(const Record& game) {
    if (has_options_of(game)) {
        editor_.seat_like(game);
    } else {
        editor_ = coach::Editor(game);
    }
}

bool EditorPresenter::has_options_of(const Record& game) const {
    return game.start.options == setup().options;
}

void EditorPresenter::tell(const Refusal& refusal) {
    emit changed();
    if (refusal) emit refused(*refusal);
}

}  // namespace parlour::desktop
