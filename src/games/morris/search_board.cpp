#include "games/morris/search_board.h"

namespace parlour::morris {
namespace {

using search::Value;

constexpr Value man_value = 100;
constexpr Value slide_value = 10;
/// Most games are lost by being shut in, and that is settled while the men are placed.
constexpr Value early_slide_value = 24;
/// In place of slides, for a side that flies.
constexpr Value flying_value = 60;
/// A mill has been paid for with the man that it took, and now only ties up three men.
constexpr Value closed_mill_value = -10;
/// A mill that can be closed at once is nearly a man won, and so are two that cannot both be
/// blocked. A single one that the other side has time to block is worth little.
constexpr Value unstoppable_mill_value = 65;
constexpr Value threatened_mill_value = 12;
/// To a beginner, two in a row looks like a plan, and a mill is hard to pass by.
constexpr Value tempting_threat_value = 45;
constexpr Value tempting_mill_value = 200;

/// The points where the seat could close a mill if it were its turn.
Points closing_points(const Board& board, Seat seat) {
    const Points men = board.men(seat);
    const bool goes_anywhere = board.in_hand(seat) > 0 || board.flies(seat);
    Points found;
    for (const Line& line : lines) {
        const Points missing = line.points - men;
        if (!std::has_single_bit(missing.bits) || !board.vacant().contains(missing)) continue;
        const Points feeders = adjacent[*missing.begin()] & (men - line.points);
        if (goes_anywhere || !feeders.empty()) found |= missing;
    }
    return found;
}

/// Men, and their room to slide.
Value strength(const Board& board, Seat seat) {
    Value value = man_value * board.men_left(seat);
    if (board.flies(seat)) return value + flying_value;
    int slides = 0;
    for (const Point man : board.men(seat)) {
        for ([[maybe_unused]] const Point to : adjacent[man] & board.vacant()) ++slides;
    }
    for (const Line& line : lines) {
        if (board.men(seat).contains(line.points)) value += closed_mill_value;
    }
    return value + (board.in_hand(1) > 0 ? early_slide_value : slide_value) * slides;
}

}  // namespace

std::optional<Value> SearchBoard::result() const {
    const Ending ending = board_.ending(std::span(keys_).subspan(trail_start_));
    if (ending == Ending::none) return std::nullopt;
    return ending == Ending::too_few_men || ending == Ending::blocked ? -search::win : 0;
}

Value SearchBoard::evaluate() const {
    const Seat other = opponent(mover());
    Value lead = strength(board_, mover()) - strength(board_, other);
    const bool strikes_first = !closing_points(board_, mover()).empty();
    if (strikes_first) lead += unstoppable_mill_value;
    if (const Points threats = closing_points(board_, other); !threats.empty()) {
        lead -=
            !strikes_first && threats.size() > 1 ? unstoppable_mill_value : threatened_mill_value;
    }
    return lead;
}

Moves SearchBoard::moves() const {
    Moves moves = board_.moves();
    // Moves that close a mill come first, and then those that stop one.
    Move* rest = moves.begin();
    const auto bring_forward = [&](auto is_urgent) {
        for (Move* move = rest; move != moves.end(); ++move) {
            if (is_urgent(*move)) std::swap(*move, *rest++);
        }
    };
    const Points threats = closing_points(board_, opponent(mover()));
    if (board_.removal_due()) {
        const Points mills = in_mills(board_.men(opponent(mover())) | threats);
        bring_forward([&](Move move) { return mills.contains(move.point); });
    } else if (moves.size() > 1) {
        bring_forward([&](Move move) { return board_.closes_mill(move); });
        bring_forward([&](Move move) { return threats.contains(move.point); });
    }
    return moves;
}

std::vector<search::Rated<Move>> SearchBoard::impulses() const {
    std::vector<search::Rated<Move>> rated;
    for (const Move move : board_.moves()) {
        Board after = board_;
        after.play(move);
        Value appeal = strength(after, mover());
        if (after.removal_due()) appeal += tempting_mill_value;
        if (!closing_points(after, mover()).empty()) appeal += tempting_threat_value;
        rated.push_back({move, appeal});
    }
    return rated;
}

SearchBoard::Undo SearchBoard::make(Move move) {
    const Undo undo{board_, trail_start_};
    board_.play(move);
    if (move.kind == Move::Kind::remove) trail_start_ = keys_.size();
    if (board_.is_settled()) keys_.push_back(board_.key());
    return undo;
}

void SearchBoard::unmake(Move /*move*/, const Undo& undo) {
    if (board_.is_settled()) keys_.pop_back();
    board_ = undo.board;
    trail_start_ = undo.trail_start;
}

}  // namespace parlour::morris
