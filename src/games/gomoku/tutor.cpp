#include "games/gomoku/tutor.h"

#include <algorithm>

#include "games/common/lines/line_tutor.h"
#include "games/gomoku/rules.h"

namespace parlour::gomoku {
namespace {

using namespace line_reasons;

LineReader reader_of(const Position& position) {
    return {position.board().marks(),
            {.length = winning_length,
             .edges = position.edges(),
             .overlines_win = position.overlines_win()}};
}

int open_lines_made(const LineMove& move, int stones) {
    return move.before.open_lines(move.seat, move.cell, stones);
}

/// Where one stone would make two open threes.
std::vector<Cell> double_threes(const LineReader& board, Seat seat) {
    return board.empty_cells([&](Cell point) { return board.open_lines(seat, point, 3) > 1; });
}

Message makes_an_open_four(const LineMove& move) {
    if (open_lines_made(move, 4) == 0) return {};
    return say("{0} makes an open four, which cannot be blocked at both ends", move.name);
}

Message blocks_an_open_three(const LineMove& move) {
    if (move.open_lines_blocked(3) == 0) return {};
    if (open_lines_made(move, 3) == 0) return say("{0} blocks an open three", move.name);
    return say("{0} blocks an open three, and makes one of your own", move.name);
}

Message makes_open_threes(const LineMove& move) {
    const int threes = open_lines_made(move, 3);
    if (threes == 0) return {};
    if (threes > 1) return say("{0} makes two open threes at once", move.name);
    return say("{0} makes an open three, which threatens to become an open four", move.name);
}

Message prepares_a_forcing_run(const LineMove& move) {
    const std::vector<Cell> run = find_forcing_run(move.after, move.seat).moves;
    if (run.empty() || !find_forcing_run(move.before, move.seat).is_ruled_out) return {};
    return say("{0} prepares a winning attack, which would start at {1}", move.name,
               point_name(run.front()));
}

Message prevents_two_threes(const LineMove& move) {
    const std::vector<Cell> forks = double_threes(move.before, move.other);
    if (forks.empty() || !double_threes(move.after, move.other).empty()) return {};
    if (std::ranges::count(forks, move.cell) > 0) {
        return say("{0} takes the point where your opponent would have made two open threes",
                   move.name);
    }
    return say("{0} defends against {1}, which would have given your opponent two open threes",
               move.name, point_name(forks.front()));
}

Message prepares_two_threes(const LineMove& move) {
    const std::vector<Cell> forks = double_threes(move.after, move.seat);
    if (forks.empty() || !double_threes(move.before, move.seat).empty()) return {};
    return say("{0} prepares two open threes at once, at {1}", move.name,
               point_name(forks.front()));
}

Message works_on_twos(const LineMove& move) {
    const int made = open_lines_made(move, 2);
    const int blocked = move.open_lines_blocked(2);
    if (made > 0 && blocked > 0) {
        return say("{0} blocks an open two, and makes one of your own", move.name);
    }
    if (blocked > 0) {
        return say_count(blocked, "{1} blocks an open two before it becomes an open three",
                         "{1} blocks {0} open twos before they become open threes", move.name);
    }
    if (made == 0) return {};
    return say_count(made, "{1} makes an open two, which can grow into an open three",
                     "{1} makes {0} open twos, and each can grow into an open three", move.name);
}

Message works_on_closed_threes(const LineMove& move) {
    if (move.before.directions_with(move.other, move.cell, 4) > 0) {
        return say("{0} takes a point where your opponent could have made a four", move.name);
    }
    if (move.before.directions_with(move.seat, move.cell, 3) == 0) return {};
    return say("{0} makes a three with room for five, so you have a four in reserve", move.name);
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const LineMove move(reader_of(seen.as<Position>()), seen.to_move.first(),
                        Position::parse(action), point_name);
    if (!move.their_wins.empty()) return first_reason(move, {wins, blocks_a_win});
    Message reason = first_reason(move, {wins, makes_an_open_four, threatens_twice,
                                         starts_a_forcing_run, blocks_a_win, forces_a_reply});
    if (!reason.empty() || !move.own_wins.empty()) return reason;

    // A move is too slow if the other side then wins by force, unless it at least puts that off.
    const ForcingRun danger = find_forcing_run(move.after, move.other);
    if (danger.moves.size() == 1) return {};
    reason = blocks_an_open_three(move);
    if (reason.empty() && danger.is_ruled_out) reason = stops_a_forcing_run(move);
    if (!reason.empty() || !danger.moves.empty()) return reason;
    return first_reason(move, {makes_open_threes, prepares_a_forcing_run, prevents_two_threes,
                               prepares_two_threes, works_on_twos, works_on_closed_threes});
}

std::vector<parlour::Threat> threats(const Observation& seen) {
    if (seen.to_move.empty()) return {};
    return line_threats(reader_of(seen.as<Position>()), point_name, say("two ways to five"));
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::gomoku
