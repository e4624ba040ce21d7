#include "games/prisoner_go/bot.h"

#include <algorithm>

#include "games/common/goban/instinct.h"
#include "games/prisoner_go/hunt.h"

namespace parlour::prisoner_go {
namespace {

using namespace goban;
using search::Candidate;
using search::Candidates;

constexpr Ladder ladder{{
    {.playouts = 0, .noise = 0.22F, .oversight = 65},
    {.playouts = 0, .noise = 0.12F, .oversight = 25},
    {.playouts = 32, .noise = 0.05F},
    {.playouts = 130, .noise = 0.02F},
    {.playouts = 600, .noise = 0.01F},
    {.playouts = most_playouts, .noise = 0.01F},
}};

/// The most stones that the mover can take at once.
int largest_capture(const Chains& board) {
    int most = 0;
    for (const Cell point : board.size()) {
        const Spot stone = spot_of(point);
        if (board.head(stone) != stone || board.at(stone) == board.mover()) continue;
        if (board.liberties(stone) != 1 || !board.is_legal(board.last_liberty(stone))) continue;
        Chains after = board;
        after.play(board.last_liberty(stone));
        most = std::max(most, after.prisoners(board.mover()) - board.prisoners(board.mover()));
    }
    return most;
}

/// In the last round every move can be read to the end, so none is left to chance.
Spot best_in_last_round(const Hunt& game, const Candidates& rated, Thinking& thinking) {
    const auto final_lead = [&](Spot move) {
        Hunt after = game;
        after.play(move);
        thinking.spend();
        return after.lead(game.mover()) -
               (after.moves_left() > 0 ? largest_capture(after.board()) : 0);
    };
    Spot best = std::ranges::max(rated, {}, &Candidate::bias).move;
    int best_lead = final_lead(best);
    const auto consider = [&](Spot move) {
        const int lead = final_lead(move);
        if (lead <= best_lead) return;
        best = move;
        best_lead = lead;
    };
    for (const Spot move : game.board().open_spots()) {
        if (game.board().is_legal(move)) consider(move);
    }
    consider(nowhere);
    thinking.report_outlook(std::clamp(best_lead, -1, 1));
    return best;
}

Spot choose(const Hunt& game, Thinking& thinking) {
    const Skill& skill = ladder.at(thinking.level() - lowest_level);
    const int lead = game.lead(game.mover());
    thinking.report_outlook(lead / (std::abs(lead) + 2.0));
    if (lead > 0 && game.board().passes() == 1) return nowhere;

    Candidates moves = rated_first_moves(game.board(), Sacrifices::never, skill, thinking.random());
    // A pass from behind loses on the spot.
    if (lead >= 0 || moves.empty()) moves.push_back(game.rated_pass());
    if (skill.playouts > 0 && game.moves_left() <= 2)
        return best_in_last_round(game, moves, thinking);
    if (moves.size() == 1) return moves.front().move;

    search::MonteCarlo search(game, moves, tree_bytes(skill, game.board(), thinking));
    search.run(skill.playouts, thinking);
    const search::Verdict best = search.verdicts().front();
    constexpr int enough_visits = 30;
    if (best.visits >= enough_visits) thinking.report_outlook(2 * best.reward - 1);
    return best.move;
}

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    return position.notation(move_of(choose(Hunt(position), thinking)));
}

}  // namespace parlour::prisoner_go
