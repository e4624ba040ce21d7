#include "games/prisoner_go/rules.h"

#include "games/common/goban/notation.h"

namespace parlour::prisoner_go {

using goban::black;
using goban::Move;
using goban::white;

Position::Position(const Start& start)
    : board_(start.options.integer("size")), moves_left_(2 * start.options.integer("rounds")) {}

SeatSet Position::to_move() const {
    return moves_left_ > 0 && board_.passes() < 2 ? SeatSet{board_.mover()} : SeatSet{};
}

std::optional<Outcome> Position::outcome() const {
    if (!to_move().empty()) return std::nullopt;
    const int lead = board_.prisoners(black) - board_.prisoners(white);
    if (lead == 0) return Outcome{{}, say("both sides have as many prisoners")};
    return Outcome{{lead > 0 ? black : white},
                   say_count(std::abs(lead), "by {0} prisoner", "by {0} prisoners")};
}

Scores Position::scores() const {
    return {1.0 * board_.prisoners(black), 1.0 * board_.prisoners(white)};
}

Move Position::parse(std::string_view text) const {
    if (text == pass_action) return std::nullopt;
    if (const auto point = goban::parse_point(text, board_.size())) return point;
    throw Error(say("a move is a point such as d4, or pass"));
}

std::string Position::notation(Move move) const {
    return move ? goban::point_name(*move, board_.size()) : std::string(pass_action);
}

Refusal Position::check(Seat /*seat*/, Move move) const {
    return move ? board_.check(*move) : allowed;
}

std::vector<Move> Position::legal_actions(Seat /*seat*/) const {
    std::vector<Move> moves;
    for (const Cell point : board_.size()) {
        if (board_.allows(point)) moves.emplace_back(point);
    }
    moves.emplace_back();
    return moves;
}

void Position::play(Seat /*seat*/, Move move) {
    board_.play(move);
    --moves_left_;
}

TextBoard Position::text_board() const {
    TextBoard text = board_.text_board();
    text.notes.push_back(say("rounds left: {0}", rounds_left()));
    return text;
}

}  // namespace parlour::prisoner_go
