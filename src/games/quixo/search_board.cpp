#include "games/quixo/search_board.h"

#include <algorithm>
#include <utility>

namespace parlour::quixo {
namespace {

using search::Value;

constexpr SearchBoard::Move pass{-1, false};

/// A marked cube never changes sides, so each blank taken is a gain for good.
constexpr Value cube_value = 60;
/// Inside the rim a cube is on more ways to a line, and can be shifted only by a whole push.
constexpr Value inner_cube_value = 15;
/// By the number of cubes that a line still lacks.
constexpr std::array<Value, largest_side + 1> line_values{400, 45, 16, 4, 0, 0};
/// For each cube that the partner with fewer may take.
constexpr Value shared_rim_value = 6;

Value strength(const Board& board, Team team) {
    const Tray& tray = board.tray();
    const Cubes marks = board.marks(team);
    Value total =
        cube_value * std::popcount(marks) + inner_cube_value * std::popcount(marks & ~tray.rim());
    for (Tally rest = tray.tally(marks), lines = tray.lines().size(); lines > 0; --lines) {
        total += line_values[tray.side() - (rest & 15U)];
        rest >>= 4;
    }
    if (board.has_partners()) {
        total += shared_rim_value * std::min(std::popcount(board.takeable(team)),
                                             std::popcount(board.takeable(partner_of(team))));
    }
    return total;
}

bool mover_can_win(const Board& board) {
    const Tray& tray = board.tray();
    const Cubes own = board.marks(team_of(board.mover()));
    // A push adds at most one cube to a line, and must reach the gap to do so.
    const Cubes gaps = tray.lines_with(tray.side() - 1, own) & ~own;
    if (gaps == 0) return false;
    const Cubes foe = board.marks(team_of(board.mover() + 1));
    const Cubes takeable = board.takeable(board.mover());
    return std::ranges::any_of(tray.pushes(), [&](const Push& push) {
        return (push.span & gaps) != 0 && (takeable & cube_at(push.from)) != 0 &&
               tray.has_line(push.slide(own) | cube_at(push.to)) && !tray.has_line(push.slide(foe));
    });
}

}  // namespace

Position::Action SearchBoard::action_of(Move move) const {
    if (move == pass) return std::nullopt;
    const Push& push = board_.tray().pushes()[move.push];
    return quixo::Move{push.from, push.to, move.dot_to_partner};
}

std::uint64_t SearchBoard::hash() const {
    const std::uint64_t marks = std::uint64_t{board_.marks(0)} << 32 | board_.marks(1);
    const Cubes dots = board_.cubes_of(0) | board_.cubes_of(1);
    return mix(mix(marks) + (dots << 2) + board_.mover());
}

std::optional<Value> SearchBoard::result() const {
    if (const auto team = board_.winner()) return *team == mover() ? search::win : -search::win;
    if (mover_can_win(board_)) return search::win - 1;
    return std::nullopt;
}

Value SearchBoard::evaluate() const {
    return strength(board_, mover()) - strength(board_, opponent(mover()));
}

SearchBoard::Moves SearchBoard::moves() const {
    const std::vector<Push>& pushes = board_.tray().pushes();
    const Cubes blanks = board_.blanks_on_rim();
    Moves moves;
    for (const Cubes cubes : {blanks, board_.takeable(board_.mover()) & ~blanks}) {
        for (std::size_t index = 0; cubes != 0 && index < pushes.size(); ++index) {
            if ((cubes & cube_at(pushes[index].from)) == 0) continue;
            moves.push_back({static_cast<std::int8_t>(index), false});
            if (board_.has_partners()) moves.push_back({static_cast<std::int8_t>(index), true});
        }
    }
    if (moves.empty()) moves.push_back(pass);
    return moves;
}

std::vector<search::Rated<SearchBoard::Move>> SearchBoard::impulses() const {
    std::vector<search::Rated<Move>> rated;
    for (const Move move : moves()) {
        // Even a beginner sees a line that their own push would finish for the other side.
        const Board next = after(move);
        const bool loses = next.winner() == opponent(mover());
        rated.push_back({move, loses ? -search::win : strength(next, mover())});
    }
    return rated;
}

Board SearchBoard::after(Move move) const {
    Board next = board_;
    if (move == pass) {
        next.pass();
    } else {
        next.play(board_.tray().pushes()[move.push], move.dot_to_partner);
    }
    return next;
}

SearchBoard::Undo SearchBoard::make(Move move) {
    return std::exchange(board_, after(move));
}

}  // namespace parlour::quixo
