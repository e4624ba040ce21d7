#include "coach/lesson_claims.h"

#include <algorithm>

#include "coach/puzzle/prover.h"
#include "core/text.h"
#include "support/games.h"
#include "table/tutor.h"

namespace parlour::test {
namespace {

using Words = std::vector<std::string_view>;

int number_at(const Words& claim, std::size_t index) {
    return index < claim.size() ? parse_integer(claim[index]).value() : 0;
}

coach::Goal goal_of(const Words& claim) {
    return {coach::parse_goal(claim.at(1)), number_at(claim, 2), number_at(claim, 3)};
}

int pieces_of(Seat seat, const Standing& standing) {
    const std::string rows = join(standing.observe(spectator).sight->text_board().rows, "");
    return static_cast<int>(std::ranges::count(rows, "xo"[seat]));
}

/// By what the player could see: a flagged cell must be a mine, and each that is uncovered not.
bool is_certain(const GameModel& game, const Standing& before, const std::string& action) {
    if (action.starts_with("chord:")) return true;  // It trusts flags, which have been proved.
    Thinking thinking(highest_level, 1, {}, frozen_clock());
    const std::string cell(split(action, ':').back());
    const auto chances = game.tutor().estimate(before.observe(0), thinking);
    const auto found = std::ranges::find(chances, cell, &Estimate::place);
    return found != chances.end() && std::abs(found->chance - (cell == action ? 0 : 1)) < 1e-9;
}

}  // namespace

bool claim_holds(std::string_view claim, const GameModel& game, const Standing& before,
                 const std::string& action, const std::vector<std::string>& reply) {
    const Words parts = words(claim);
    const std::string_view verb = parts.front();
    const Seat seat = before.to_move().first();
    Standing after = before;
    const bool refused = !error_of([&] { after.take({.seat = seat, .text = action}); }).empty();
    if (verb == "refused" || refused) return verb == "refused" && refused;

    coach::Prover prover(game, {});
    const auto score = [seat](const Standing& now) { return now.observe(seat).scores[seat]; };
    if (verb == "gains") return score(after) - score(before) == number_at(parts, 1);
    if (verb == "again") return after.to_move().contains(seat);
    if (verb == "survives") return !after.over();
    if (verb == "certain") return is_certain(game, before, action);
    if (verb == "captures") {
        return pieces_of(1 - seat, before) - pieces_of(1 - seat, after) == number_at(parts, 1);
    }
    if (verb == "loses") {
        return pieces_of(seat, before) + 1 - pieces_of(seat, after) == number_at(parts, 1);
    }
    if (verb == "forces") {
        return prover.holds(coach::Pursuit(before.state(), goal_of(parts)).after(action));
    }
    if (verb == "stops") {
        return after.to_move().contains(1 - seat) &&
               !prover.holds(coach::Pursuit(after.state(), goal_of(parts)));
    }
    if (verb == "threatens") {
        after.take({.kind = Step::Kind::edit, .text = "to-move:" + std::to_string(seat + 1)});
        return prover.holds(coach::Pursuit(after.state(), {coach::Goal::Kind::win_in, 1}));
    }
    if (verb != "won") throw std::logic_error("there is no claim " + std::string(claim));
    for (const std::string& move : reply) {
        after.take({.seat = after.to_move().first(), .text = move});
    }
    return after.over() && after.observe(seat).outcome.value().winners.contains(seat);
}

}  // namespace parlour::test
