#include "cli/commands/match_report.h"

#include <algorithm>

#include <fmt/core.h>

#include "cli/commands/json.h"

namespace parlour::cli {
namespace {

using engines::MatchResult;
using engines::SequentialTest;

std::string table_of(const MatchResult& report) {
    std::size_t width = 10;
    for (const auto& entrant : report.entrants) width = std::max(width, entrant.name.size());
    std::string text = fmt::format("{:<{}}{:>8}{:>7}{:>7}{:>8}{:>10}{:>12}\n", "player", width,
                                   "points", "wins", "draws", "losses", "forfeits", "mean score");
    for (const auto& entrant : report.entrants) {
        text += fmt::format("{:<{}}{:>8}{:>7}{:>7}{:>8}{:>10}{:>12.2f}\n", entrant.name, width,
                            entrant.points, entrant.wins, report.draws, entrant.losses,
                            entrant.forfeits, entrant.mean_score);
    }
    return text;
}

std::string verdict_text(const MatchResult::Test& run) {
    const auto [lower, upper] = run.test;
    if (run.verdict == SequentialTest::Verdict::open)
        return fmt::format("undecided between {} and {} Elo", lower, upper);
    const bool high = run.verdict == SequentialTest::Verdict::upper;
    return fmt::format("{} Elo rather than {}", high ? upper : lower, high ? lower : upper);
}

Json test_description(const MatchResult::Test& run) {
    using Verdict = SequentialTest::Verdict;
    const Json accepted =
        json_number(run.verdict == Verdict::upper ? run.test.upper : run.test.lower);
    return {{"lower", json_number(run.test.lower)},
            {"upper", json_number(run.test.upper)},
            {"llr", run.log_likelihood_ratio},
            {"accepted", run.verdict == Verdict::open ? Json() : accepted}};
}

}  // namespace

std::string as_text(const MatchResult& report) {
    std::string text = english(say_count(report.games, "{0} game", "{0} games"));
    if (report.missing > 0) text += fmt::format(" ({} missing)", report.missing);
    text += fmt::format(", seed {}\n{}", report.seed, table_of(report));
    if (const auto& length = report.length) {
        text += fmt::format("A game lasts {:.1f} ± {:.1f} s (95%); the longest, {:.1f} s\n",
                            length->mean, length->error, length->longest);
    }
    if (report.elo) {
        text += fmt::format("Elo of the first player: {:+.0f} ± {:.0f} (95%)\n",
                            report.elo->difference, report.elo->error);
    }
    if (report.test) {
        text += fmt::format("Sequential test: {} (log-likelihood ratio {:.2f}, bounds ±{:.2f})\n",
                            verdict_text(*report.test), report.test->log_likelihood_ratio,
                            SequentialTest::bound);
    }
    return text;
}

std::string as_json(const MatchResult& report) {
    using Entrant = MatchResult::Entrant;
    const auto by_entrant = [&](auto field) {
        return array_of(report.entrants,
                        [&](const Entrant& one) { return json_number(one.*field); });
    };
    return json_line({{"games", report.games},
                      {"points", by_entrant(&Entrant::points)},
                      {"wins", by_entrant(&Entrant::wins)},
                      {"draws", report.draws},
                      {"forfeits", by_entrant(&Entrant::forfeits)},
                      {"mean_scores", by_entrant(&Entrant::mean_score)},
                      {"mean_seconds", report.length ? json_number(report.length->mean) : Json()},
                      {"elo", report.elo ? json_number(report.elo->difference) : Json()},
                      {"elo_error", report.elo ? json_number(report.elo->error) : Json()},
                      {"seed", std::to_string(report.seed)},
                      {"missing", report.missing},
                      {"sprt", report.test ? test_description(*report.test) : Json()}});
}

std::string brief_text(const MatchResult& report) {
    const auto& first = report.entrants.front();
    std::string text = fmt::format("+{} ={} -{}", first.wins, report.draws, first.losses);
    if (report.elo)
        text += fmt::format("  {:+.0f} ± {:.0f}", report.elo->difference, report.elo->error);
    return text;
}

}  // namespace parlour::cli
