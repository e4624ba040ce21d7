#include "games/morris/engine/search_board.h"

namespace parlour::morris {
namespace {

using search::Value;

/// To a beginner, two in a row looks like a plan, and a mill is hard to pass by.
constexpr Value tempting_threat_value = 45;
constexpr Value tempting_mill_value = 200;

}  // namespace

std::optional<Value> SearchBoard::result() const {
    const Ending ending = board_.ending(std::span(keys_).subspan(trail_start_));
    if (ending == Ending::none) return std::nullopt;
    return ending == Ending::too_few_men || ending == Ending::blocked ? -search::win : 0;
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
