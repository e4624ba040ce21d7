#include "games/quixo/tutor.h"

#include <algorithm>

#include "games/common/coaching/forced_goal.h"
#include "games/common/coaching/reasons.h"
#include "games/quixo/rules.h"

namespace parlour::quixo {
namespace {

constexpr int turns_ahead = 3;
constexpr int allowance = 30'000;

/// The pushes with which the seat would win if it were its turn.
std::vector<Move> winning_moves(Board board, Seat seat) {
    while (board.mover() != seat) board.pass();
    std::vector<Move> moves;
    for (const Push& push : board.tray().pushes()) {
        if ((board.takeable(seat) & cube_at(push.from)) == 0) continue;
        Board next = board;
        next.play(push, false);
        if (next.winner() == team_of(seat)) moves.push_back({push.from, push.to});
    }
    return moves;
}

/// The most cubes that a team has on any one line, and on how many lines it has so many.
std::pair<int, int> best_lines(const Board& board, Team team) {
    std::pair best{0, 0};
    for (const Cubes line : board.tray().lines()) {
        const int cubes = std::popcount(line & board.marks(team));
        if (cubes > best.first) best = {cubes, 0};
        if (cubes == best.first) ++best.second;
    }
    return best;
}

/// A legal push that is to be explained.
struct Choice {
    Choice(const Position& position, Move action)
        : before(position.board()), to(position), move(action) {
        to.play(before.mover(), move);
    }

    const Board& before;
    Position to;
    Move move;
    const Board& after = to.board();
    Team team = team_of(before.mover());
    Team rivals = team_of(before.mover() + 1);
    std::string name = Position::notation(move);
    /// Two cubes are a start only on the smallest tray.
    int telling_length = std::min(3, before.tray().side() - 1);
};

Message wins(const Choice& choice) {
    const SeatSet side = choice.to.seats_of(choice.team);
    const auto turns = turns_to_win(choice.to, side, turns_ahead, allowance);
    if (!turns) return {};
    if (*turns == 0) return say("{0} completes your line, and wins", choice.name);
    return wins_by_force(choice.name, *turns);
}

Message stops_a_win(const Choice& choice) {
    const std::vector<Move> threats = winning_moves(choice.before, choice.after.mover());
    if (threats.empty()) return {};
    return say("{0} stops the other side from winning with {1}", choice.name,
               Position::notation(threats.front()));
}

Message threatens_to_win(const Choice& choice) {
    const Seat next = (choice.after.mover() + 1) % choice.after.seat_count();
    const std::vector<Move> threats = winning_moves(choice.after, next);
    if (threats.empty()) return {};
    const std::string push = Position::notation(threats.front());
    if (!choice.after.has_partners())
        return say("{0} threatens to win with {1}", choice.name, push);
    return say("{0} lets your partner threaten to win with {1}", choice.name, push);
}

Message takes_the_centre(const Choice& choice) {
    const int side = choice.before.tray().side();
    const Cubes centre = cube_at({side / 2, side / 2});
    const Cubes gained = choice.after.marks(choice.team) & ~choice.before.marks(choice.team);
    if (side % 2 == 0 || (gained & centre) == 0) return {};
    return say("{0} slides your mark into the centre, the only cell on four lines", choice.name);
}

Message breaks_a_line(const Choice& choice) {
    const int had = best_lines(choice.before, choice.rivals).first;
    const int has = best_lines(choice.after, choice.rivals).first;
    if (had < choice.telling_length || has >= had) return {};
    return say("{0} cuts the other side's best line from {1} cubes to {2}", choice.name, had, has);
}

Message builds_a_line(const Choice& choice) {
    const auto best = best_lines(choice.after, choice.team);
    const auto [cubes, lines] = best;
    if (cubes < choice.telling_length || best <= best_lines(choice.before, choice.team)) return {};
    return say_count(lines, "{1} gives you {2} of the {3} cubes in a line",
                     "{1} gives you {2} of the {3} cubes in each of {0} lines", choice.name, cubes,
                     choice.before.tray().side());
}

Message takes_a_blank(const Choice& choice) {
    if (choice.before.owner(choice.move.from)) return {};
    return say(
        "{0} makes a blank cube yours for good, so that you have {1} to the other side's {2}",
        choice.name, std::popcount(choice.after.marks(choice.team)),
        std::popcount(choice.after.marks(choice.rivals)));
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const Position::Action move = Position::parse(action);
    if (!move) return say("you must pass, since there is no cube that you may take");
    const Choice choice(seen.as<Position>(), *move);
    if (choice.after.winner()) return wins(choice);
    if (!winning_moves(choice.after, choice.after.mover()).empty()) return {};
    return first_reason(choice, {wins, stops_a_win, threatens_to_win, takes_the_centre,
                                 breaks_a_line, builds_a_line, takes_a_blank});
}

std::vector<Threat> threats(const Observation& seen) {
    std::vector<Threat> found;
    if (seen.to_move.empty()) return found;
    const Board& board = seen.as<Position>().board();
    for (Seat seat = 0; seat < board.seat_count(); ++seat) {
        Cubes listed = 0;
        for (const Move& move : winning_moves(board, seat)) {
            if ((listed & cube_at(move.from)) != 0) continue;
            listed |= cube_at(move.from);
            found.push_back(
                {cell_name(move.from), seat, say("a full line, by {0}", Position::notation(move))});
        }
    }
    return found;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::quixo
