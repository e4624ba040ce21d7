#include "games/gomoku/engine/fours.h"

namespace parlour::gomoku {
namespace {

using search::Value;

/// A crowded board has countless orders of fours that lead nowhere, so one hunt tries only so many.
constexpr int most_fours_tried = 60;

/// A four leads on to another only if it makes a three on some other line too.
bool is_promising(Threat made) {
    return made > threat::four;
}

/// Values are for the attacker in the position at hand, and 0 where no win is found.
struct Hunt {
    SearchBoard& board;
    int tries_left = most_fours_tried;

    Value try_four(Point point) {
        if (tries_left == 0 || board.ply() + 2 > SearchBoard::most_plies) return 0;
        --tries_left;
        board.make(point);
        const Point block = board.find(board.waiting(), threat::five);
        Value value = 0;
        // A block that makes two points to win on ends the attack.
        if (board.threat(board.mover(), block) < threat::fork) {
            board.make(block);
            value = go_on();
            board.unmake();
        }
        board.unmake();
        return value > 0 ? value - 2 : 0;
    }

    Value go_on() {
        if (const auto result = board.result()) return std::max(*result, 0);
        const Seat attacker = board.mover();
        if (board.is_forced()) {
            const Point block = board.find(board.waiting(), threat::five);
            const Threat made = board.threat(attacker, block);
            if (made >= threat::fork) return search::win - 3;
            return made >= threat::four ? try_four(block) : 0;
        }
        // Only a four that the last one has helped: any other could have come first.
        for (const SearchBoard::Change& change : board.step(board.ply() - 1).changes()) {
            const Threat made = board.threat(attacker, change.point);
            if (!is_promising(made) || made <= change.old_threats[attacker]) continue;
            if (const Value value = try_four(change.point); value > 0) return value;
        }
        return 0;
    }
};

}  // namespace

std::optional<search::Rated<Point>> win_by_fours(SearchBoard& board, Thinking& thinking) {
    Hunt hunt{board};
    std::optional<search::Rated<Point>> found;
    for (const Point point : board.fours(board.mover())) {
        if (!is_promising(board.threat(board.mover(), point))) continue;
        if (const Value value = hunt.try_four(point); value > 0) {
            found = {point, value};
            break;
        }
    }
    thinking.spend(most_fours_tried - hunt.tries_left);
    return found;
}

}  // namespace parlour::gomoku
