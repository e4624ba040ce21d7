#include "soak/audit.h"

#include <algorithm>
#include <array>

#include "formats/save_file.h"
#include "support/long_run/require.h"
#include "support/soundness.h"

namespace parlour::test {
namespace {

constexpr std::array<std::string_view, 5> won_on_points{"reversi", "go", "dots-and-boxes", "filler",
                                                        "prisoner-go"};

void audit_points(const Observation& end) {
    const double best = std::ranges::max(end.scores);
    const SeatSet winners = end.outcome->winners;
    for (const Seat seat : winners.list()) {
        require(end.scores[seat] == best, "a winner does not have the best score");
    }
    require(!winners.empty() || std::ranges::count(end.scores, best) > 1,
            "the one best score has not won");
}

Step step_to_refuse(const History& history, Random& random) {
    constexpr std::array nonsense{"", "?", "zz99", "a0", "a1-", "-1", "a1 a2", "a99999999999"};
    const Standing& now = history.now();
    const Seat seat = random.below(history.record().start.seat_count);
    if (history.depth() == 0 || random.percent(20))
        return {.seat = seat, .text = random.pick(nonsense)};

    // An earlier action is well spelt, so it gets as far as the rules.
    Step step{.seat = seat, .text = history.step(random.below(history.depth())).text};
    if (!now.to_move().contains(seat)) return step;
    const auto listed = now.state().legal_actions(seat);
    if (!listed || std::ranges::count(*listed, step.text) > 0) step.text = random.pick(nonsense);
    return step;
}

bool is_accepted(History& history, const Step& step) {
    try {
        history.take(step);
    } catch (const Error& error) {
        require(!error.message().empty(), "a refusal gives no reason");
        return false;
    }
    return true;
}

}  // namespace

bool same_standing(const Standing& one, const Standing& other) {
    return one.state().equals(other.state()) && one.action_count() == other.action_count() &&
           one.observe(spectator) == other.observe(spectator);
}

void audit_result(const History& history, SeatSet gone) {
    const Observation seen = history.now().observe(spectator);
    require_none(fault_in(seen, history.record().start.seat_count));
    require(seen.to_move == history.now().to_move(), "the observation has another seat to move");
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (!gone.contains(seat)) continue;
        require(!seen.to_move.contains(seat), "a seat that has resigned is to move");
        require(!seen.outcome || !seen.outcome->winners.contains(seat),
                "a seat that has resigned has won");
    }
    const bool ended_by_rules = history.now().state().to_move().empty() && gone.empty();
    if (ended_by_rules && std::ranges::count(won_on_points, history.record().game->id) > 0) {
        audit_points(seen);
    }
}

void audit_viewers(const History& history) {
    const Observation watched = history.now().observe(spectator);
    for (Seat seat = 0; seat < history.record().start.seat_count; ++seat) {
        const Observation seen = history.now().observe(seat);
        require(seen.to_move == watched.to_move && seen.outcome == watched.outcome,
                "two viewers are told of different movers or results");
        require_none(fault_in(seen.sight->text_board()));
    }
}

void audit_listed_actions(const History& history, int most, Random& random) {
    const Standing& now = history.now();
    // Before the clock runs, a deal may still refuse a listed action.
    if (now.over() || !now.state().clock_runs()) return;
    const Seat seat = random.pick(now.to_move().list());
    const auto listed = now.state().legal_actions(seat);
    if (!listed) return;
    require(!listed->empty(), "a seat that is to move has no action");
    const bool all = std::ssize(*listed) <= most;
    for (int tried = 0; tried < most && tried < std::ssize(*listed); ++tried) {
        const std::string action = all ? (*listed)[tried] : random.pick(*listed);
        require(Standing(now).take({.seat = seat, .text = action}).text == action,
                "a listed action is recorded in another spelling: " + action);
    }
}

void audit_refusal(History& history, Random& random) {
    const Step step = step_to_refuse(history, random);
    const Standing before = history.now();
    const int nodes = history.record().tree.size();
    require(!is_accepted(history, step), "an illegal action is accepted: " + step.text);
    require(same_standing(history.now(), before) && history.record().tree.size() == nodes,
            "a refused action has changed the game: " + step.text);
}

void audit_view(const Game& game, const Standing& before, const History& history, Random& random) {
    const int seat_count = history.record().start.seat_count;
    const Viewer viewer = random.percent(25) ? spectator : Viewer(random.below(seat_count));
    const bool runs = game.model.pace == Pace::real_time && !history.now().over();
    const scene::Context context{
        .preferences = {random.percent(50), random.percent(50), scene::PieceShape(random.below(3)),
                        scene::PieceColours(random.below(3))},
        .since_tick = runs ? random.fraction() : 0};
    const Observation earlier = before.observe(viewer);
    const Observation seen = history.now().observe(viewer);
    require_none(fault_in(game.view.draw(seen, context), seat_count));
    if (game.view.hear) game.view.hear(earlier, seen);
    if (!game.view.animate) return;
    for (const scene::Frame& frame : game.view.animate(earlier, seen, context)) {
        require_none(fault_in(frame.scene, seat_count));
    }
}

void audit_replay(const History& history) {
    require(same_standing(History(history.record()).now(), history.now()),
            "the record replays to another state");
}

void audit_save(const History& history) {
    const std::string text = write_save(history.record());
    const History opened(read_save(text));
    require(same_standing(opened.now(), history.now()), "the save opens in another state");
    require(write_save(opened.record()) == text, "the save changes when it is saved again");
}

}  // namespace parlour::test
