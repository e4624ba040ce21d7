#include "coach/editor.h"

#include <algorithm>

#include "table/history.h"

namespace parlour::coach {
namespace {

std::string count_word(std::string_view word, int value) {
    return std::string(word).append(":").append(std::to_string(value));
}

Record blank_like(const Record& game) {
    Record blank = restarted(game);
    blank.tree = {};
    blank.current = blank.tip = MoveTree::root;
    // So that the history takes it for a game of its own.
    constexpr std::uint64_t editing = 0xed17;
    blank.start.seed = derive_seed(game.start.seed, editing);
    for (Player& player : blank.players) {
        if (player.kind == Player::Kind::remote) player = {};
    }
    return blank;
}

}  // namespace

Editor::Editor(const Record& game)
    : blank_(blank_like(game)),
      start_(game.game->start(blank_.start)),
      starting_kit_(game.game->edit_kit(start_->observe(spectator))) {
    reset();
    copy_from(game);
    versions_.erase(versions_.begin(), versions_.end() - 1);
}

void Editor::copy_from(const Record& game) {
    History history(game);
    while (history.now().over() && history.depth() > 0) history.go_to(history.depth() - 1);
    const Observation seen = history.now().observe(spectator);
    if (seen.outcome) return;
    try {
        change_to(version_of(seen, seen.to_move.first()));
    } catch (const Error&) {
        return;  // A later round may have a board of another shape, and then the start will do.
    }
}

Editor::Version Editor::version_of(const Observation& seen, Seat mover) const {
    const EditKit kit = blank_.game->edit_kit(seen);
    std::string edit;
    for (std::size_t index = 0; index < kit.places.size(); ++index) {
        const auto& [name, piece] = kit.places[index];
        if (piece != starting_kit_.places.at(index).piece)
            edit += EditKit::piece_word(piece, name) + ' ';
    }
    for (std::size_t index = 0; index < kit.counts.size(); ++index) {
        const EditKit::Count& count = kit.counts[index];
        if (count.value != starting_kit_.counts.at(index).value) {
            edit += count_word(count.word, count.value) + ' ';
        }
    }
    return {edit + count_word("to-move", mover + 1), mover};
}

void Editor::show(const Version& version) {
    auto state = start_->clone();
    state->edit(version.edit);
    now_ = std::move(state);
    seen_ = now_->observe(spectator);
    kit_ = blank_.game->edit_kit(seen_);
}

void Editor::change_to(Version version) {
    if (!versions_.empty() && version == versions_.back()) return;
    show(version);
    if (in_stroke_) versions_.pop_back();
    versions_.push_back(std::move(version));
}

Refusal Editor::change(std::string_view edit, Seat mover) {
    try {
        // On the state itself, which takes an edit even where the game would be over.
        const auto state = now_->clone();
        state->edit(edit);
        change_to(version_of(state->observe(spectator), mover));
        return allowed;
    } catch (const Error& error) {
        return error.message();
    }
}

Observation Editor::sample_of(char piece) const {
    const auto state = start_->clone();
    try {
        state->edit(starting_kit_.stroke(piece, starting_kit_.sample));
    } catch (const Error&) {
        return start_->observe(spectator);  // Only a user's own map can be in the way.
    }
    return state->observe(spectator);
}

Refusal Editor::paint(char piece, std::string_view place) {
    const auto found = std::ranges::find(kit_.places, place, &EditKit::Place::name);
    const bool has_it = found != kit_.places.end() && found->piece == piece;
    stroke_piece_ = has_it && can_erase() ? EditKit::nothing : piece;
    in_stroke_ = false;
    return paint_on(place);
}

Refusal Editor::paint_on(std::string_view place) {
    if (std::ranges::count(kit_.places, place, &EditKit::Place::name) == 0) {
        return say("{0} is off the board", place);
    }
    const std::size_t before = versions_.size();
    Refusal refusal = change(kit_.stroke(stroke_piece_, place), mover());
    in_stroke_ = in_stroke_ || versions_.size() > before;
    return refusal;
}

Refusal Editor::set_count(const EditKit::Count& count, int value) {
    in_stroke_ = false;
    return change(count_word(count.word, value), mover());
}

Refusal Editor::give_turn_to(Seat seat) {
    in_stroke_ = false;
    return change("", seat);
}

bool Editor::can_erase() const {
    return std::ranges::count(kit_.brushes, EditKit::nothing, &EditKit::Brush::piece) > 0;
}

Refusal Editor::clear() {
    in_stroke_ = false;
    std::string edit;
    for (const EditKit::Place& place : kit_.places) {
        edit += EditKit::piece_word(EditKit::nothing, place.name) + ' ';
    }
    return change(edit, mover());
}

void Editor::reset() {
    in_stroke_ = false;
    const Observation start = start_->observe(spectator);
    change_to(version_of(start, start.outcome ? 0 : start.to_move.first()));
}

void Editor::undo() {
    in_stroke_ = false;
    if (!can_undo()) return;
    versions_.pop_back();
    show(versions_.back());
}

void Editor::seat_like(const Record& game) {
    blank_.players = game.players;
    blank_.time_limit = game.time_limit;
}

Refusal Editor::problem() const {
    if (seen_.outcome) return say("the game would be over: {0}", seen_.outcome->reason);
    return kit_.problem;
}

Record Editor::record() const {
    Record record = blank_;
    record.tip = record.current =
        record.tree.add(MoveTree::root, {.kind = Step::Kind::edit, .text = versions_.back().edit});
    return record;
}

}  // namespace parlour::coach
