#include "coach/review/examiner.h"

#include <cmath>

#include "table/tutor.h"

namespace parlour::coach {
namespace {

double points_of(Solution::Result result) {
    if (result == Solution::Result::draw) return 0.5;
    return result == Solution::Result::win ? 1 : 0;
}

void note(Stage& stage, const Appraisal& appraisal) {
    stage.estimate = appraisal.chances;
    stage.doubt = appraisal.doubt;
    if (!appraisal.exact || stage.proved) return;
    stage.proved = appraisal.chances;
    stage.proving_action = appraisal.action;
}

ReviewSolver solver_for(const GameModel& game, const Notes& notes) {
    if (game.review_solver != nullptr && !notes.stages.empty()) {
        if (auto own = game.review_solver(notes.stages.front().now.observe(spectator))) return own;
    }
    return game.solve;
}

}  // namespace

Examiner::Examiner(const GameModel& game, const ReviewRequest& request, Notes& notes)
    : game_(game), request_(request), notes_(notes), solver_(solver_for(game, notes)) {}

Thinking Examiner::thinking_for(Duration time) {
    Budget budget = request_.budget;
    budget.time = std::max(time, Duration(1));
    return {highest_level, ++questions_, budget, request_.clock, request_.stop};
}

Appraisal Examiner::appraise(Standing now, Duration time) {
    std::optional<std::string> only_action;
    while (!now.over()) {
        const std::vector<std::string> choices = choices_in(now);
        if (choices.size() > 1) break;
        if (!only_action) only_action = choices.front();
        now = after_action(std::move(now), choices.front());
    }
    Appraisal appraisal;
    const Seat seat = now.over() ? 0 : now.to_move().first();
    const Observation seen = now.observe(seat);
    if (seen.outcome) {
        appraisal = {.chances = points_of(*seen.outcome), .exact = true};
    } else {
        Thinking thinking = thinking_for(time);
        appraisal = game_.appraise(seen, thinking);
        appraisal.chances = for_seat(seat, appraisal.chances);
    }
    if (only_action) appraisal.action = *only_action;
    return appraisal;
}

bool Examiner::examine(NotedMove& move, Duration time) {
    const Standing& now = notes_.before(move).now;
    const Appraisal before = latest_stage_ == move.before ? latest_ : appraise(now, time);
    const Appraisal after = appraise(notes_.after(move).now, time);
    NotedMove noted = move;
    noted.forced = choices_in(now).size() == 1;
    noted.judged = !noted.forced && !before.action.empty();
    noted.lucky = noted.judged && before.weigh != nullptr;
    if (noted.lucky) {
        weigh(noted, before, time);
    } else if (noted.judged) {
        const std::string& proving = notes_.before(move).proving_action;
        noted.comparison = compare(move, proving.empty() ? before.action : proving, after, time);
    }
    if (stopped()) return false;

    const bool is_first_look = move.comparison.line.empty();
    move = std::move(noted);
    note(notes_.before(move), before);
    note(notes_.after(move), after);
    if (move.judged && !notes_.solo && (is_first_look || move.slip)) {
        look_for_slip(move, before, after);
    }
    latest_stage_ = move.before + 1;
    latest_ = after;
    return true;
}

Comparison Examiner::compare(const NotedMove& move, const std::string& best,
                             const Appraisal& played, Duration time) {
    Comparison comparison{.line = {best}};
    if (best == move.action) return comparison;
    // Both are searched alike, from the reply on, so what the search gets wrong mostly cancels.
    const Appraisal other = appraise(after_action(notes_.before(move).now, best), time);
    if (!other.action.empty()) comparison.line.push_back(other.action);
    comparison.gain = for_seat(move.seat, other.chances) - for_seat(move.seat, played.chances);
    comparison.doubt = std::hypot(other.doubt, played.doubt);
    if (other.exact && for_seat(move.seat, other.chances) == 1) {
        note(notes_.before(move), {.chances = other.chances, .action = best, .exact = true});
    }
    return comparison;
}

void Examiner::weigh(NotedMove& move, const Appraisal& before, Duration time) {
    Thinking thinking = thinking_for(time);
    Weighing weighing = before.weigh(move.action, thinking);
    move.comparison = {.line = {before.action}, .gain = weighing.loss, .exact = weighing.exact};
    move.remark = std::move(weighing.remark);
    move.judged = weighing.judged;
}

void Examiner::look_for_slip(NotedMove& move, const Appraisal& before, const Appraisal& after) {
    // Agreeing on the count is no win in one.
    if (after.action.empty() && !after.exact) return;
    Stage& stage = notes_.before(move);
    move.slip = find_slip(stage.now, move.action, move.comparison.line.front(), move.lucky);
    if (!move.slip) return;
    double least_gain = for_seat(move.seat, before.chances);
    if (move.slip->kind == Slip::Kind::missed_win) {
        stage.proved = for_seat(move.seat, 1);
        stage.proving_action = move.slip->remedy;
        least_gain = 1 - for_seat(move.seat, after.chances);
    } else {
        notes_.after(move).proved = for_seat(move.seat, 0);
    }
    move.comparison.gain = std::max(move.comparison.gain, least_gain);
    move.comparison.doubt = 0;
}

std::optional<Solution> Examiner::solve(const Standing& now, Duration time) {
    Thinking thinking = thinking_for(time);
    try {
        return solver_(now.observe(now.to_move().first()), thinking);
    } catch (const Error&) {
        return std::nullopt;  // It is out of the solver's reach.
    }
}

bool Examiner::prove(Stage& stage, Duration time) {
    if (stage.now.over()) return true;
    auto solution = solve(stage.now, time);
    if (!solution) return false;
    stage.proved = for_seat(stage.now.to_move().first(), points_of(solution->result));
    stage.proving_action = std::move(solution->action);
    return true;
}

void Examiner::explain(NotedMove& move, const std::string& best, Duration time) {
    const Stage& stage = notes_.before(move);
    const Tutor tutor = game_.tutor ? game_.tutor() : Tutor{};
    Message remark = move.remark;
    if (tutor.explain && remark.empty() && !move.slip) {
        Thinking thinking = thinking_for(time);
        remark = tutor.explain(stage.now.observe(move.seat), best, thinking);
    }
    std::vector<std::string> line{best};
    // With luck in the game, a longer line would rest on dice that nobody could foresee.
    for (Standing now = stage.now; !move.lucky && std::ssize(line) < line_length;) {
        now = after_action(std::move(now), line.back());
        if (now.over()) break;
        const auto solution = stage.proved && can_prove() ? solve(now, time) : std::nullopt;
        std::string next =
            solution && !solution->action.empty() ? solution->action : appraise(now, time).action;
        if (next.empty()) break;
        line.push_back(std::move(next));
    }
    if (stopped()) return;
    move.remark = std::move(remark);
    move.line = std::move(line);
}

}  // namespace parlour::coach
