#include "games/reversi/tutor.h"

#include <algorithm>

#include "games/common/coaching/reasons.h"
#include "games/reversi/endgame.h"
#include "games/reversi/evaluation.h"
#include "games/reversi/prospect.h"
#include "games/reversi/rules.h"

namespace parlour::reversi {
namespace {

constexpr int most_empties_to_solve = 10;
constexpr std::uint64_t nodes_for_a_proof = 20'000;

/// A legal move that is to be explained.
struct Move : Prospect {
    Move(const Board& board, Cell move) : Prospect(board, move), before(board) {}

    const Board& before;
    Seat seat = before.mover();
    Seat other = opponent(seat);
    std::string name = cell_name(cell);
    std::vector<Prospect> all = prospects_of(before);

    /// Whether no move has less of it, and some have more.
    [[nodiscard]] bool has_least(auto measure) const {
        bool beats_one = false;
        for (const Prospect& rival : all) {
            if (measure(rival) < measure(*this)) return false;
            beats_one |= measure(rival) > measure(*this);
        }
        return beats_one;
    }
    [[nodiscard]] int count_opening_a_corner() const {
        return static_cast<int>(std::ranges::count_if(all, &Prospect::opens_a_corner));
    }
};

/// The seat's lead at the end with best play. Empty cells count for the winner.
std::optional<int> final_lead(Board board, Seat seat) {
    if (board.over()) {
        const int lead = board.disc_count(seat) - board.disc_count(opponent(seat));
        return lead + std::clamp(lead, -1, 1) * board.empty_count();
    }
    if (board.empty_count() > most_empties_to_solve) return std::nullopt;
    if (!board.can_place()) board.give_turn_to(opponent(board.mover()));
    Thinking thinking = brief_thinking(nodes_for_a_proof);
    const auto ending = search_to_end(board, nth_cell(board.moves(), 0), thinking);
    if (!ending || !ending->exact) return std::nullopt;
    return board.mover() == seat ? ending->margin : -ending->margin;
}

Message wins_at_once(const Move& move) {
    const int own = move.after.disc_count(move.seat);
    const int theirs = move.after.disc_count(move.other);
    if (!move.after.over() || own <= theirs) return {};
    return say("{0} ends the game, and you win by {1} discs to {2}", move.name, own, theirs);
}

Message ends_best(const Move& move) {
    const auto lead = final_lead(move.after, move.seat);
    if (!lead) return {};
    if (*lead > 0) return say("{0} wins with best play, counted to the last disc", move.name);
    if (move.all.size() == 1 || lead != final_lead(move.before, move.seat)) return {};
    if (*lead == 0) return say("{0} holds the draw, and no move does better", move.name);
    return say("every move loses against best play, and {0} loses by the least", move.name);
}

Message takes_a_corner(const Move& move) {
    if (!is_corner(move.before, move.cell)) return {};
    return say("{0} takes a corner, which can never be turned", move.name);
}

Message forces_a_pass(const Move& move) {
    if (move.replies > 0 || move.after.over()) return {};
    return say("{0} leaves your opponent no move, so you play again", move.name);
}

Message is_the_only_move(const Move& move) {
    return move.all.size() == 1 ? say("{0} is your only move", move.name) : Message{};
}

Message guards_a_corner(const Move& move) {
    const std::vector<Cell> corners = corners_open_to(move.before, move.other);
    if (corners.empty() || !corners_open_to(move.after, move.other).empty()) return {};
    return say("{0} stops your opponent from taking the corner {1}", move.name,
               cell_name(corners.front()));
}

Message wins_a_corner(const Move& move) {
    if (move.replies == 0 || !corners_open_to(move.before, move.seat).empty()) return {};
    for (const Prospect& reply : prospects_of(move.after)) {
        if (corners_open_to(reply.after, move.seat).empty()) return {};
    }
    return say("{0} wins a corner: whatever your opponent plays, you can take one next", move.name);
}

Message gains_stable_discs(const Move& move) {
    const auto stable_on = [&](const Board& board) {
        return count(stable_discs(board, move.seat), board.side());
    };
    const int gain = stable_on(move.after) - stable_on(move.before);
    if (gain <= 0) return {};
    return say_count(gain, "{1} builds on your corner: {0} more disc can never be turned",
                     "{1} builds on your corner: {0} more discs can never be turned", move.name);
}

Message alone_keeps_the_corners(const Move& move) {
    if (move.count_opening_a_corner() + 1 != std::ssize(move.all)) return {};
    return say("{0} is your only move that opens no corner to your opponent", move.name);
}

Message leaves_fewest_replies(const Move& move) {
    if (!move.has_least([](const Prospect& prospect) { return prospect.replies; })) return {};
    return say_count(move.replies, "{1} leaves your opponent only {0} move to choose from",
                     "{1} leaves your opponent {0} moves to choose from, the fewest you can",
                     move.name);
}

Message turns_inner_discs(const Move& move) {
    const auto is_outer = [&](Cell disc) { return borders_an_empty_cell(move.after, disc); };
    if (std::ranges::any_of(move.before.flips(move.cell), is_outer)) return {};
    return say("{0} is a quiet move: no disc that it turns touches an empty cell", move.name);
}

Message opens_no_move(const Move& move) {
    const Rows had = move.before.moves_of(move.other);
    for (int y = 0; y < move.before.side(); ++y) {
        if ((move.after.moves()[y] & ~had[y]) != 0) return {};
    }
    return say("{0} gives your opponent no new move", move.name);
}

Message keeps_the_frontier_short(const Move& move) {
    if (!move.has_least([](const Prospect& prospect) { return prospect.frontier; })) return {};
    return say_count(
        move.frontier, "{1} keeps you tucked in: only {0} disc of yours touches an empty cell",
        "{1} keeps you tucked in: {0} of your discs touch an empty cell, the fewest you can",
        move.name);
}

Message leads_in_moves(const Move& move) {
    const auto lead_of = [](const Prospect& one) { return one.own_moves - one.replies; };
    const auto worse = std::ranges::count_if(
        move.all, [&](const Prospect& rival) { return lead_of(rival) < lead_of(move); });
    if (lead_of(move) <= 0 || 2 * worse < std::ssize(move.all)) return {};
    return say_count(move.own_moves, "{1} gives you more choice: {0} move to your opponent's {2}",
                     "{1} gives you more choice: {0} moves to your opponent's {2}", move.name,
                     move.replies);
}

Message takes_moves_away(const Move& move) {
    const int had = count(move.before.moves_of(move.other), move.before.side());
    if (move.replies >= had) return {};
    return say("{0} cuts your opponent's moves from {1} to {2}", move.name, had, move.replies);
}

Message keeps_the_corners(const Move& move) {
    const int careless = move.count_opening_a_corner();
    if (3 * careless < std::ssize(move.all)) return {};
    return say_count(careless, "{1} gives no corner away, while {0} other move would",
                     "{1} gives no corner away, while {0} other moves would", move.name);
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const Position::Action cell = Position::parse(action);
    if (!cell) return say("you must pass, since no disc of yours would turn anything");
    const Move move(seen.as<Position>().board(), *cell);
    Message reason = first_reason(move, {wins_at_once, ends_best});
    if (!reason.empty()) return reason;
    // So near the end only the count matters, and it does not speak for this move.
    if (move.before.empty_count() <= most_empties_to_solve) return is_the_only_move(move);
    reason = first_reason(move, {takes_a_corner, forces_a_pass, is_the_only_move});
    if (!reason.empty() || move.opens_a_corner || move.after.over()) return reason;
    return first_reason(
        move, {guards_a_corner, wins_a_corner, gains_stable_discs, alone_keeps_the_corners,
               leaves_fewest_replies, turns_inner_discs, opens_no_move, keeps_the_frontier_short,
               leads_in_moves, takes_moves_away, keeps_the_corners});
}

std::vector<Threat> threats(const Observation& seen) {
    std::vector<Threat> found;
    if (seen.to_move.empty()) return found;
    for (const Seat seat : {0, 1}) {
        for (const Cell corner : corners_open_to(seen.as<Position>().board(), seat)) {
            found.push_back({cell_name(corner), seat, say("a corner")});
        }
    }
    return found;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain, .threats = threats};
}

}  // namespace parlour::reversi
