#include "coach/review/verdicts.h"

#include <algorithm>
#include <cmath>

namespace parlour::coach {
namespace {

constexpr double least_inaccuracy = 0.06;
constexpr double least_mistake = 0.15;
constexpr double least_blunder = 0.3;
constexpr int most_turning_points = 3;

Verdict verdict_for(double loss) {
    if (loss >= least_blunder) return Verdict::blunder;
    if (loss >= least_mistake) return Verdict::mistake;
    return loss >= least_inaccuracy ? Verdict::inaccuracy : Verdict::good;
}

/// Nothing within two standard errors, and nearly all of a gain far beyond them.
double beyond_doubt(const Comparison& comparison) {
    const double noise = 2 * comparison.doubt;
    return comparison.gain <= noise ? 0 : comparison.gain - noise * noise / comparison.gain;
}

void weigh_loss(const Notes& notes, const NotedMove& move, ReviewedMove& judged) {
    const Comparison& comparison = move.comparison;
    const Stage& before = notes.before(move);
    const std::optional<double> result = notes.after(move).proved;
    judged.line = comparison.line;
    judged.loss = beyond_doubt(comparison);
    judged.exact = comparison.exact;
    bool is_best = comparison.line.front() == move.action || comparison.gain <= -comparison.doubt;
    if (!move.lucky && before.proved && result) {
        judged.loss =
            std::max(for_seat(move.seat, *before.proved) - for_seat(move.seat, *result), 0.0);
        judged.exact = true;
        is_best = judged.loss == 0 && (is_best || before.proving_action == move.action);
        if (!before.proving_action.empty() && before.proving_action != judged.line.front()) {
            judged.line = {before.proving_action};
        }
    }
    judged.verdict = is_best ? Verdict::best : verdict_for(judged.loss);
}

/// The graph is the closest fit to two things: each position's estimate, and each move's loss.
/// That takes out the noise and any favour for the side to move, and leaves the real drops.
std::vector<double> graph_of(const Notes& notes, const std::vector<ReviewedMove>& judged) {
    // How far an estimate is usually off, and how far the truth moves unseen with a move.
    constexpr double estimate_error = 0.05;
    constexpr double drift = 0.035;
    constexpr int rounds = 40;

    std::vector<double> graph;
    graph.reserve(notes.stages.size());
    for (const Stage& stage : notes.stages) graph.push_back(stage.proved.value_or(stage.estimate));
    // By stage: what the move from it does to the chances, if that is known.
    std::vector<std::optional<double>> steps(graph.size());
    for (std::size_t index = 0; index < judged.size(); ++index) {
        const NotedMove& move = notes.moves[index];
        if (move.lucky && notes.after(move).proved) continue;
        steps[move.before] = move.seat == 0 ? -judged[index].loss : judged[index].loss;
    }
    const auto fit = [&](std::size_t at) {
        const Stage& stage = notes.stages[at];
        double weight =
            drift * drift / (estimate_error * estimate_error + stage.doubt * stage.doubt);
        double sum = weight * stage.estimate;
        if (const auto step = at > 0 ? steps[at - 1] : std::nullopt) {
            sum += graph[at - 1] + *step;
            ++weight;
        }
        if (const auto step = steps[at]) {
            sum += graph[at + 1] - *step;
            ++weight;
        }
        return std::clamp(sum / weight, 0.001, 0.999);
    };
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t at = 0; at < graph.size(); ++at) {
            if (!notes.stages[at].proved) graph[at] = fit(at);
        }
    }
    return graph;
}

/// Of equal losses the later count for more, since nobody put them right.
std::vector<int> turning_points_of(const std::vector<ReviewedMove>& moves) {
    std::vector<int> points;
    for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
        if (moves[index].verdict >= Verdict::mistake) points.push_back(index);
    }
    std::ranges::stable_sort(points, std::greater(), [&](int index) { return moves[index].loss; });
    points.resize(std::min<std::size_t>(points.size(), most_turning_points));
    std::ranges::sort(points);
    return points;
}

}  // namespace

Message verdict_name(Verdict verdict) {
    switch (verdict) {
        case Verdict::best: return say("Best");
        case Verdict::good: return say("Good");
        case Verdict::inaccuracy: return say("Inaccuracy");
        case Verdict::mistake: return say("Mistake");
        case Verdict::blunder: break;
    }
    return say("Blunder");
}

ReviewedMove judge(const Notes& notes, const NotedMove& move) {
    ReviewedMove judged{.node = move.node,
                        .seat = move.seat,
                        .action = move.action,
                        .exact = move.forced,
                        .judged = move.judged,
                        .remark = move.remark};
    if (move.judged) weigh_loss(notes, move, judged);
    if (move.slip) {
        judged.verdict = std::max(verdict_for(judged.loss), Verdict::inaccuracy);
        judged.remark = move.slip->remark;
        if (judged.line.front() != move.slip->remedy) judged.line = {move.slip->remedy};
    }
    if (judged.verdict == Verdict::best) judged.line = {move.action};
    if (!move.line.empty()) judged.line = move.line;
    judged.best = judged.line.front();
    return judged;
}

Review sum_up(const Notes& notes) {
    Review review{.has_chances = !notes.solo};
    for (int index = 0; index < notes.examined; ++index) {
        review.moves.push_back(judge(notes, notes.moves[index]));
    }
    review.turning_points = turning_points_of(review.moves);
    if (notes.solo) return review;
    const std::vector<double> graph = graph_of(notes, review.moves);
    for (int index = 0; index < notes.examined; ++index) {
        review.moves[index].before = graph[notes.moves[index].before];
        review.moves[index].after = graph[notes.moves[index].before + 1];
    }
    return review;
}

}  // namespace parlour::coach
