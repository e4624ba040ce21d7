#include "games/reversi/rules.h"

#include <algorithm>

#include "games/common/board/edits.h"
#include "games/reversi/engine/kernels.h"

namespace parlour::reversi {

SeatSet Position::to_move() const {
    return board_.over() ? SeatSet{} : SeatSet{board_.mover()};
}

std::optional<Outcome> Position::outcome() const {
    if (!board_.over()) return std::nullopt;
    const int black = board_.disc_count(0);
    const int white = board_.disc_count(1);
    if (black == white) return Outcome{{}, say_count(black, "{0} disc each", "{0} discs each")};
    const int most = std::max(black, white);
    const int fewest = std::min(black, white);
    return Outcome{{black > white ? 0 : 1},
                   board_.empty_count() == 0
                       ? say_count(most, "{0} disc to {1}", "{0} discs to {1}", fewest)
                       : say_count(most, "{0} disc to {1}, and neither side can move",
                                   "{0} discs to {1}, and neither side can move", fewest)};
}

Scores Position::scores() const {
    return {1.0 * board_.disc_count(0), 1.0 * board_.disc_count(1)};
}

Position::Action Position::parse(std::string_view text) {
    return text == pass_action ? Action{} : read_cell_name(text);
}

std::string Position::notation(Action action) {
    return action ? cell_name(*action) : std::string(pass_action);
}

Refusal Position::check(Seat /*seat*/, Action action) const {
    if (!action) {
        if (board_.can_place()) return say("only a side with no move may pass");
        return allowed;
    }
    if (board_.size().contains(*action) && holds(board_.moves(), *action)) return allowed;
    const std::string name = cell_name(*action);
    if (!board_.size().contains(*action)) return say("{0} is off the board", name);
    if (board_.at(*action) != Mark::none) return say("{0} is already taken", name);
    return say("a disc on {0} would turn nothing", name);
}

std::vector<Position::Action> Position::legal_actions(Seat /*seat*/) const {
    if (!board_.can_place()) return {Action{}};
    std::vector<Action> actions;
    actions.reserve(count(board_.moves(), board_.side()));
    for_each_cell(board_.moves(), board_.side(), [&](Cell cell) { actions.emplace_back(cell); });
    return actions;
}

Position::Action Position::random_action(Seat /*seat*/, Random& random) const {
    const Rows& moves = board_.moves();
    const int index = random.below(std::max(count(moves, board_.side()), 1));
    return board_.can_place() ? nth_cell(moves, index) : Action{};
}

std::optional<std::uint64_t> Position::count_sequences(int length) const {
    if (board_.side() != engine::side) return std::nullopt;
    return engine::kernels().count_sequences(engine::bitboard_of(board_), length);
}

void Position::play(Seat seat, Action action) {
    after_pass_ = !action;
    if (action) {
        board_.place(*action);
        last_disc_ = action;
    } else {
        board_.give_turn_to(opponent(seat));
    }
}

void Position::edit(std::string_view text) {
    const Edit changes = parse_edit(text, board_.size(), read_cell_name);
    for (const auto& [cell, mark] : changes.marks) board_.set(cell, mark);
    if (changes.mover) board_.give_turn_to(*changes.mover);
    last_disc_.reset();
    after_pass_ = false;
}

TextBoard Position::text_board() const {
    TextBoard text{.rows = text_rows(board_.size(), [this](Cell cell) {
                       return static_cast<char>(board_.at(cell));
                   })};
    if (after_pass_) {
        text.notes.push_back(say("Seat {0} had no move, and passed", opponent(board_.mover()) + 1));
    }
    return text;
}

}  // namespace parlour::reversi
