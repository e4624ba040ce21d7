#include "go_trainer/imitation.h"

#include <cmath>
#include <iostream>

#include "games/common/goban/instinct.h"
#include "games/go/engine/impulses.h"
#include "games/go/engine/prior.h"

namespace parlour::go::trainer {
namespace {

using namespace goban;

/// One way to choose a move.
template <class Features>
struct Option {
    Spot move;
    Features features;
    float offset = 0;  ///< A weight that is not learnt.
};

template <class Features>
struct Lesson {
    const Turn* turn;
    std::vector<Option<Features>> options;
};

std::vector<Option<PriorFeatures>> prior_options(const Chains& board) {
    std::vector<Option<PriorFeatures>> options;
    for (const auto& [move, bias] : rated_moves(board, Sacrifices::to_kill)) {
        options.push_back({move, prior_features(board, {move, bias}), bias / bias_scale});
    }
    return options;
}

/// Senseless moves are among them, so that playouts learn not to waste draws on them.
std::vector<Option<ImpulseFeatures>> playout_options(const Chains& board) {
    std::vector<Option<ImpulseFeatures>> options;
    for (const Impulse impulse : replies(board)) {
        options.push_back({impulse.move, impulse_features(board, impulse)});
    }
    for (const Spot move : board.open_spots()) {
        options.push_back({move, impulse_features(board, {move, Motive::none, 0})});
    }
    return options;
}

template <class Features>
using OptionsOf = std::vector<Option<Features>> (*)(const Chains&);

template <class Features>
std::vector<Lesson<Features>> lessons_of(const std::vector<Game>& games, OptionsOf<Features> list) {
    std::vector<Lesson<Features>> lessons;
    for (const Game& game : games) {
        Chains board = empty_board();
        for (const Turn& turn : game) {
            if (!turn.verdicts.empty()) lessons.push_back({&turn, list(board)});
            board.play(turn.move);
        }
    }
    return lessons;
}

template <class Features>
float odds_of(const Option<Features>& option, const Parameters& parameters) {
    float weight = option.offset;
    for (const Feature feature : option.features) weight += parameters.weight(feature);
    return std::exp(weight);
}

/// What the search of one turn teaches.
struct Teaching {
    explicit Teaching(const Turn& turn) {
        float visits = 0;
        float squares = 0;
        for (const search::Verdict& verdict : turn.verdicts) {
            const auto own = static_cast<float>(verdict.visits);
            visits += own;
            squares += shares[verdict.move] = own * own;
        }
        for (const search::Verdict& verdict : turn.verdicts) shares[verdict.move] /= squares;
        importance = static_cast<float>(turn.verdicts.front().visits) / visits;
    }

    /// By the square of the visits, since a short search spends many on moves that it rejects.
    std::array<float, spot_count> shares{};
    /// Where the visits are spread, the choice hardly matters.
    float importance;
};

/// Pulls the chances of the moves towards their shares. Gives the cross-entropy.
template <class Features>
float study(const Lesson<Features>& lesson, Parameters& parameters) {
    std::vector<float> odds;
    odds.reserve(lesson.options.size());
    std::array<float, spot_count> move_odds{};
    float all_odds = 0;
    for (const auto& option : lesson.options) {
        odds.push_back(odds_of(option, parameters));
        move_odds[option.move] += odds.back();
        all_odds += odds.back();
    }
    const Teaching teaching(*lesson.turn);
    float loss = 0;
    for (std::size_t index = 0; index < odds.size(); ++index) {
        const auto& [move, seen, offset] = lesson.options[index];
        const float wanted = teaching.shares[move] * odds[index] / move_odds[move];
        const float slope = teaching.importance * (wanted - odds[index] / all_odds);
        for (const Feature feature : seen) parameters.pull(feature, slope);
        if (wanted > 0) loss -= wanted * std::log(move_odds[move] / all_odds);
    }
    return loss;
}

/// Gives the mean cross-entropy of the last pass.
template <class Features>
double fit(std::vector<Lesson<Features>>& lessons, float rate, Parameters& parameters) {
    constexpr int passes = 4;
    Random random(0);
    double loss = 0;
    for (int pass = 0; pass < passes; ++pass) {
        random.shuffle(lessons);
        loss = 0;
        for (const auto& lesson : lessons) {
            loss += study(lesson, parameters);
            parameters.step(rate);
        }
    }
    return loss / static_cast<double>(lessons.size());
}

/// Only differences between weights count, but a playout caps those with no motive at 0. This puts
/// the cap high enough to spare most of them, and low enough that few draws are wasted.
void set_cap(const std::vector<Lesson<ImpulseFeatures>>& lessons, Parameters& parameters) {
    constexpr double mean_odds = 0.25;
    double sum = 0;
    int count = 0;
    for (const auto& lesson : lessons) {
        for (const auto& option : lesson.options) {
            if (option.features.back() != features::motive.first) continue;
            sum += odds_of(option, parameters);
            ++count;
        }
    }
    const auto amount = static_cast<float>(std::log(mean_odds * count / sum));
    for (Feature motive = features::motive.first; motive < features::motive.end(); ++motive) {
        parameters.shift(motive, amount);
    }
}

/// A search can afford to ignore a threat, since it reads what follows. A playout cannot, and does
/// better to answer more often. The amounts were chosen by matches.
void add_zeal(Parameters& parameters) {
    constexpr float for_any_reply = 1;
    constexpr float for_tactics = 2.5F;
    for (Feature reply = motive_feature(Motive::beside, 0); reply < features::motive.end();
         ++reply) {
        const bool is_tactical = reply >= motive_feature(Motive::vital_point, 0);
        parameters.shift(reply, is_tactical ? for_tactics : for_any_reply);
    }
}

}  // namespace

Parameters imitate(const std::vector<Game>& games) {
    constexpr float prior_rate = 0.12F;
    constexpr float playout_rate = 0.25F;
    Parameters parameters;
    auto prior_lessons = lessons_of(games, prior_options);
    auto playout_lessons = lessons_of(games, playout_options);
    std::cerr << prior_lessons.size() << " positions; cross-entropy of the prior "
              << fit(prior_lessons, prior_rate, parameters) << ", of the playouts "
              << fit(playout_lessons, playout_rate, parameters) << '\n';
    set_cap(playout_lessons, parameters);
    add_zeal(parameters);
    return parameters;
}

}  // namespace parlour::go::trainer
