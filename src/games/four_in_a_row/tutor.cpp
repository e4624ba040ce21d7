#include "games/four_in_a_row/tutor.h"

#include "games/common/coaching/forced_goal.h"
#include "games/common/lines/line_tutor.h"
#include "games/four_in_a_row/bot.h"
#include "games/four_in_a_row/solver/solver.h"

namespace parlour::four_in_a_row {
namespace {

using namespace line_reasons;

constexpr std::uint64_t nodes_for_a_proof = 10'000;
/// A win that is further off teaches less than what the move does now.
constexpr int most_moves_to_count = 5;

LineReader reader_of(const Position& position) {
    return {position.board().marks(),
            {.length = winning_length, .steps = position.steps(), .marks_fall = true}};
}

std::string column_name(Cell cell) {
    return Position::notation(cell.x);
}

/// In at most how many more moves the seat that has just moved wins, if a brief search tells.
std::optional<int> moves_to_win(const Position& after) {
    if (after.to_move().empty() || !solver_takes(after.board().size())) return std::nullopt;
    Thinking thinking = brief_thinking(nodes_for_a_proof);
    search::ProofTable table(thinking.budget().memory);
    const Score most = prove(after, {}, table, thinking).bounds.most;
    if (most >= 0) return std::nullopt;
    return score_of_win(empties_of(after) - 1) + most + 1;
}

/// The other playable cells that lie just under one where the seat would win.
std::vector<Cell> steps_up_for(Seat seat, const LineMove& move) {
    std::vector<Cell> cells = move.before.empty_cells([&](Cell cell) {
        return cell.y > 0 && cell != move.cell && move.before.is_playable(cell) &&
               move.before.wins_at(seat, cell + offset(Direction::up));
    });
    std::ranges::sort(cells);
    return cells;
}

Message is_the_only_column(const LineMove& move) {
    const std::size_t others = move.before.playable_cells().size() - 1;
    if (others == 0) return say("{0} is the only column with room", move.name);
    if (steps_up_for(move.other, move).size() < others) return {};
    return say("{0} is the only safe column: in any other, your opponent wins on top of your disc",
               move.name);
}

Message lays_a_trap(const LineMove& move) {
    for (const Cell gap : move.before.gaps(move.seat, move.cell, 1)) {
        if (move.before.wins_at(move.seat, gap)) continue;
        return say(
            "{0} lines up three with a gap in column {1}: you win if your opponent plays under it",
            move.name, column_name(gap));
    }
    return {};
}

Message spoils_a_three(const LineMove& move) {
    if (move.before.gaps(move.other, move.cell, 1).empty()) return {};
    return say("{0} blocks a line in which your opponent has two of the four discs", move.name);
}

Message waits(const LineMove& move) {
    if (const auto steps = steps_up_for(move.other, move); !steps.empty()) {
        return say("{0} keeps out of column {1}, where your opponent would win on top of your disc",
                   move.name, column_name(steps.front()));
    }
    const auto steps = steps_up_for(move.seat, move);
    const Cell above = move.cell + offset(Direction::up);
    if (steps.empty() || (above.y >= 0 && move.before.wins_at(move.seat, above))) return {};
    return say("{0} saves your threat in column {1}, which a disc of yours there would give up",
               move.name, column_name(steps.front()));
}

Message lies_on_most_lines(const LineMove& move) {
    const auto lines_at = [&](Cell cell) { return move.before.windows(move.seat, cell).size(); };
    const int lines = lines_at(move.cell);
    const auto [fewest, most] = std::ranges::minmax(move.before.playable_cells(), {}, lines_at);
    if (lines < lines_at(most) || lines == lines_at(fewest)) return {};
    return say_count(lines, "{1} lands on {0} line that you can still fill, and no column has more",
                     "{1} lands on {0} lines that you can still fill, and no column has more",
                     move.name);
}

Message builds_twos(const LineMove& move) {
    const int lines = move.before.directions_with(move.seat, move.cell, 2);
    if (lines == 0) return {};
    return say_count(lines, "{1} gives you two discs in a line that has room for four",
                     "{1} gives you two discs in each of {0} lines that have room for four",
                     move.name);
}

/// For a move that neither threatens to win at once nor has to block.
Message quiet_reason(const LineMove& move) {
    const ForcingRun danger = find_forcing_run(move.after, move.other);
    if (!danger.moves.empty()) return is_the_only_column(move);
    if (danger.is_ruled_out) {
        if (Message defence = stops_a_forcing_run(move); !defence.empty()) return defence;
    }
    return first_reason(move, {is_the_only_column, lays_a_trap, spoils_a_three, lies_on_most_lines,
                               builds_twos, waits});
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    Position position = seen.as<Position>();
    const Column column = Position::parse(action);
    const LineMove move(reader_of(position), seen.to_move.first(), position.landing(column),
                        column_name);
    if (!move.their_wins.empty()) return first_reason(move, {wins, blocks_a_win});
    Message reason =
        first_reason(move, {wins, threatens_twice, starts_a_forcing_run, blocks_a_win});
    if (!reason.empty()) return reason;

    position.play(move.seat, column);
    const std::optional<int> moves = moves_to_win(position);
    if (moves && *moves <= most_moves_to_count) return wins_by_force(move.name, *moves);
    reason = move.own_wins.empty() ? quiet_reason(move) : forces_a_reply(move);
    return reason.empty() && moves ? wins_by_force(move.name, *moves) : reason;
}

/// On a wide rack a run of threats often lies beyond the computer's sight, and it proves itself.
Hint hint(const Observation& seen, Thinking& thinking) {
    const LineReader board = reader_of(seen.as<Position>());
    const Seat seat = seen.to_move.first();
    std::vector<Cell> run = board.wins_now(seat);
    if (run.empty()) run = find_forcing_run(board, seat).moves;
    const std::string action = run.empty() ? choose_move(seen, thinking) : column_name(run.front());
    return {action, explain(seen, action, thinking)};
}

std::vector<Threat> threats(const Observation& seen) {
    if (seen.to_move.empty()) return {};
    return line_threats(reader_of(seen.as<Position>()), cell_name, say("two ways to four"));
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .hint = hint, .threats = threats};
}

}  // namespace parlour::four_in_a_row
