#include <array>
#include <cmath>

#include <fmt/core.h>

#include "coach/review/tactics.h"
#include "review_figures/figures.h"
#include "review_figures/self_play.h"
#include "table/appraisal.h"

namespace parlour::figures {
namespace {

constexpr int samples_a_game = 6;
constexpr Duration looks_a_sample{80};

/// For the seat to move.
struct Sample {
    double chances;
    double points;
    int third;  ///< Of the game.
};
using Samples = std::vector<Sample>;

void add_game(const Record& start, int level, Samples& samples, Random& random) {
    const GameModel& model = *start.game;
    History game(new_record(model, start.start.options, random.next()));
    std::vector<Standing> positions;
    while (!game.now().over() && game.depth() < model.length_cap) {
        if (coach::choices_in(game.now()).size() > 1) positions.push_back(game.now());
        play_a_move(game, level, random);
    }
    const int count = static_cast<int>(positions.size());
    for (int part = 0; part < samples_a_game; ++part) {
        const Standing& now = positions.at((part * count + random.below(count)) / samples_a_game);
        const Seat seat = now.to_move().first();
        Thinking thinking(highest_level, random.next(), {.time = looks_a_sample}, counting_clock());
        const Appraisal appraisal = model.appraise(now.observe(seat), thinking);
        if (appraisal.exact) continue;
        samples.push_back(
            {appraisal.chances, points_in(game.now(), seat), 3 * part / samples_a_game});
    }
}

/// The factor for the logarithm of the odds that makes the results likeliest. Divide a game's scale
/// by it.
double best_factor(const Samples& samples, std::optional<int> third) {
    const auto slope_at = [&](double factor) {
        double slope = 0;
        for (const Sample& sample : samples) {
            if (third && sample.third != third) continue;
            const double log_odds = std::log(sample.chances / (1 - sample.chances));
            slope += log_odds * (sample.points - 1 / (1 + std::exp(-factor * log_odds)));
        }
        return slope;
    };
    double factor = 0;
    while (factor < 10 && slope_at(factor) > 0) factor += 0.01;
    return factor;
}

/// The side that is ahead: its mean chances in each band, and the points that it got.
std::string bands_of(const Samples& samples) {
    constexpr std::array limits{0.5, 0.65, 0.85, 1.0};
    std::string text;
    for (std::size_t band = 1; band < limits.size(); ++band) {
        double chances = 0;
        double points = 0;
        int count = 0;
        for (const Sample& sample : samples) {
            const bool ahead = sample.chances >= 0.5;
            const double leaders = ahead ? sample.chances : 1 - sample.chances;
            if (leaders < limits[band - 1] || leaders >= limits[band]) continue;
            chances += leaders;
            points += ahead ? sample.points : 1 - sample.points;
            ++count;
        }
        text += count == 0 ? " none |"
                           : fmt::format(" {:.0f}%, {:.0f}% ({}) |", 100 * chances / count,
                                         100 * points / count, count);
    }
    return text;
}

}  // namespace

std::string calibration(const Record& start, int games, int level, Random& random) {
    if (start.game->appraise == nullptr || start.start.seat_count != 2) {
        throw Error(say("{0} has no winning chances", start.game->id));
    }
    Samples samples;
    for (int played = 0; played < games; ++played) add_game(start, level, samples, random);
    return fmt::format("| {} | {} |{} {:.1f} | {:.1f}, {:.1f}, {:.1f} |\n", level, games,
                       bands_of(samples), best_factor(samples, std::nullopt),
                       best_factor(samples, 0), best_factor(samples, 1), best_factor(samples, 2));
}

}  // namespace parlour::figures
