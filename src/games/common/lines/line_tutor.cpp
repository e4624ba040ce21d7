#include "games/common/lines/line_tutor.h"

#include <algorithm>

namespace parlour {
namespace {

Message winning_line(const LineReader& board) {
    return board.rules().length == 4 ? say("four in a row") : say("five in a row");
}

/// For a seat that cannot win at once.
bool forks_at(LineReader& board, Seat seat, Cell cell) {
    if (!board.is_playable(cell)) return false;
    const std::vector<Cell> wins = board.gaps(seat, cell, 1);
    board.put(seat, cell);
    const auto count =
        std::ranges::count_if(wins, [&](Cell win) { return board.is_playable(win); });
    board.lift(cell);
    return count > 1;
}

}  // namespace

LineMove::LineMove(LineReader board, Seat mover, Cell played, Naming naming)
    : before(board),
      after(std::move(board)),
      seat(mover),
      other(opponent(mover)),
      cell(played),
      name_of(naming),
      name(naming(played)) {
    after.put(seat, cell);
    own_wins = after.wins_now(seat);
    their_wins = after.wins_now(other);
}

Message LineMove::names_of(const std::vector<Cell>& cells) const {
    std::vector<std::string> names(cells.size());
    std::ranges::transform(cells, names.begin(), name_of);
    return list_of(names);
}

int LineMove::open_lines_blocked(int marks) const {
    return static_cast<int>(std::ranges::count_if(before.rules().steps, [&](Cell step) {
        return before.can_open(other, cell, step, marks + 1) &&
               !after.can_open(other, cell, step, marks + 1);
    }));
}

namespace line_reasons {

Message wins(const LineMove& move) {
    if (!move.before.wins_at(move.seat, move.cell)) return {};
    return say("{0} wins with {1}", move.name, winning_line(move.before));
}

Message blocks_a_win(const LineMove& move) {
    if (!move.before.wins_at(move.other, move.cell)) return {};
    if (move.their_wins.empty()) {
        return say("{0} blocks your opponent, who was about to make {1}", move.name,
                   winning_line(move.before));
    }
    if (move.name_of(move.their_wins.front()) == move.name) {
        return say("{0} blocks {1}, though your opponent can still win on top of it", move.name,
                   winning_line(move.before));
    }
    return say("{0} blocks {1}, though your opponent can still win at {2}", move.name,
               winning_line(move.before), move.name_of(move.their_wins.front()));
}

Message threatens_twice(const LineMove& move) {
    if (move.own_wins.size() < 2 || !move.their_wins.empty()) return {};
    const auto [one, another] = std::minmax(move.own_wins.front(), move.own_wins.back());
    return say("{0} makes two threats at once, at {1} and at {2}, and only one can be blocked",
               move.name, move.name_of(one), move.name_of(another));
}

Message starts_a_forcing_run(const LineMove& move) {
    if (move.own_wins.size() != 1) return {};
    std::vector<Cell> run = find_forcing_run(move.before, move.seat, move.cell).moves;
    if (run.empty()) return {};
    const std::string block = move.name_of(move.own_wins.front());
    if (run.size() == 1) {
        return say("{0} forces a block at {1}, and then you win on top of it", move.name, block);
    }
    run.erase(run.begin());
    return say("{0} wins by force: your opponent must block at {1}, and you go on with {2}",
               move.name, block, move.names_of(run));
}

Message forces_a_reply(const LineMove& move) {
    // A threat that stood before is no merit of this move.
    if (move.own_wins.size() != 1 || move.before.gaps(move.seat, move.cell, 1).empty()) return {};
    return say("{0} threatens {1}, so your opponent must answer at {2}", move.name,
               winning_line(move.before), move.name_of(move.own_wins.front()));
}

Message stops_a_forcing_run(const LineMove& move) {
    const std::vector<Cell> run = find_forcing_run(move.before, move.other).moves;
    if (run.empty()) return {};
    if (run.size() > 1) {
        return say("{0} stops a run of threats that would have won for your opponent: {1}",
                   move.name, move.names_of(run));
    }
    if (run.front() == move.cell) {
        return say("{0} takes the place where your opponent would have made two threats at once",
                   move.name);
    }
    return say("{0} defends against {1}, which would have given your opponent two threats at once",
               move.name, move.name_of(run.front()));
}

}  // namespace line_reasons

std::vector<Threat> line_threats(const LineReader& board, LineMove::Naming place_name,
                                 const Message& fork) {
    std::vector<Threat> threats;
    LineReader trial = board;
    for (const Seat seat : {0, 1}) {
        for (const Cell cell : board.winning_cells(seat)) {
            threats.push_back({place_name(cell), seat,
                               board.is_playable(cell) ? winning_line(board)
                                                       : say("{0}, once the column is this high",
                                                             winning_line(board))});
        }
        if (!board.wins_now(seat).empty()) continue;
        const auto forks = [&](Cell cell) { return forks_at(trial, seat, cell); };
        for (const Cell cell : board.empty_cells(forks)) {
            threats.push_back({place_name(cell), seat, fork});
        }
    }
    return threats;
}

}  // namespace parlour
