#include "games/go/tutor.h"

#include <algorithm>

#include "core/decimal.h"
#include "core/text.h"
#include "games/common/goban/dangers.h"
#include "games/common/goban/quiet_reasons.h"
#include "games/common/goban/reasons.h"
#include "games/go/engine/survey.h"
#include "games/go/ground.h"

namespace parlour::go {
namespace {

using namespace goban;
using Kind = Action::Kind;

bool is_neutral(const Stones& stones, Cell point) {
    return count_adjacent(stones, point, mark_of(black)) > 0 &&
           count_adjacent(stones, point, mark_of(white)) > 0;
}

Message why_stone(const Position& position, Cell point) {
    constexpr int few_liberties = 3;
    const TrialOf trial(position);
    return reason_for(TriedStone(trial, point),
                      {takes_the_middle, plays_a_corner, closes_territory,
                       strengthens<few_liberties>, blocks_the_way, spoils_an_eye,
                       extends_along_a_side, shifts_the_areas, presses<few_liberties>});
}

/// {0} and {1} are the seat's points and its opponent's.
Message say_of_score(const char* pattern, const Count& count, Seat seat) {
    return say(pattern, decimal(hundredths_text(count.hundredths[seat])),
               decimal(hundredths_text(count.hundredths[opponent(seat)])));
}

Message why_pass(const Position& position, Seat seat) {
    const Stones& stones = position.board().stones();
    const Count count(position.board(), Survey::for_count(position).dead_stones(),
                      position.terms());
    for (const Cell point : stones.size()) {
        if (stones[point] != Mark::none || count.owners[point] != Mark::none) continue;
        if (position.terms().scoring == Scoring::area || !is_neutral(stones, point)) return {};
    }
    return say_of_score(
        "pass: every border is closed, and a count now would give you {0} points to {1}", count,
        seat);
}

/// Whether a stone's mark differs from its fate in trial games, to the seat's cost.
bool is_marked_against(const Position& position, const CellSet& dying, Cell stone, Seat seat) {
    const bool marked = position.reckoning()->dead().contains(stone);
    const bool own = position.board().stones()[stone] == mark_of(seat);
    return marked != dying.contains(stone) && marked == own;
}

Message why_in_count(const Position& position, Action action, Seat seat) {
    const Stones& stones = position.board().stones();
    const Survey survey = Survey::for_count(position);
    const CellSet dying = survey.dead_stones();
    if (action.kind == Kind::toggle) {
        if (!is_marked_against(position, dying, action.point, seat)) return {};
        const int rate = survey.death_rate(block_at(stones, action.point));
        const std::string name = position.notation(action);
        return dying.contains(action.point)
                   ? say("{0} marks that group dead: it is lost in {1}% of trial games", name, rate)
                   : say("{0} marks your group alive again: it lives in {1}% of trial games", name,
                         100 - rate);
    }
    for (const Block& group : groups_of(stones)) {
        if (!is_marked_against(position, dying, group.points.front(), seat)) continue;
        if (action.kind == Kind::accept) return {};
        return say("resume: trial games speak against the mark on {0}, and playing on settles it",
                   point_name(group.points.front(), stones.size()));
    }
    if (action.kind == Kind::resume) return {};
    return say_of_score(
        "accept: trial games show no group marked wrongly against you; you have {0} points to {1}",
        position.count(), seat);
}

Message explain(const Observation& seen, std::string_view text, Thinking& /*thinking*/) {
    const auto& position = seen.as<Position>();
    const Action action = position.parse(text);
    if (action.kind == Kind::stone) return why_stone(position, action.point);
    if (action.kind == Kind::pass) return why_pass(position, *seen.viewer);
    return why_in_count(position, action, *seen.viewer);
}

std::vector<Estimate> territory(const Observation& seen, Thinking& thinking) {
    constexpr int playouts = 400;
    const auto& position = seen.as<Position>();
    const Survey survey = Survey::quick(position, playouts, thinking);
    const Size size = position.board().size();
    std::vector<Estimate> points;
    for (const Cell point : size) {
        const Seat owner = survey.hold(black, point) >= survey.hold(white, point) ? black : white;
        points.push_back({point_name(point, size), survey.hold(owner, point) / 100.0, owner});
    }
    return points;
}

}  // namespace

Tutor tutor() {
    return {.explain = explain,
            .threats = dangers_in<Position>,
            .estimate = territory,
            .estimate_name = say("Territory")};
}

}  // namespace parlour::go
