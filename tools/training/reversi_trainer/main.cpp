// Learns reversi's weights from nothing, by rounds of self-play. See docs/strength/reversi.md.

#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"
#include "reversi_trainer/model.h"
#include "store/files.h"

namespace parlour::reversi::engine {
namespace {

/// Rounds of one kind. Each plays with the weights that the one before has learned.
struct Course {
    int rounds;
    int games;
    Reach reach;
    /// Whether a round learns from the course's earlier rounds too.
    bool keeps_samples = false;
    int passes = 1;
    /// Over a round's passes the rate of learning falls from first_rate to this.
    float last_rate = 0;
};

constexpr float first_rate = 0.003F;
/// A round carries what the endings teach only a few moves towards the opening, so the first
/// rounds are many and short.
constexpr std::array<Course, 3> courses{{
    {.rounds = 40, .games = 600, .reach = {.depth = 1, .exact_empties = 9}, .last_rate = 0.002F},
    {.rounds = 16, .games = 4'000, .reach = {.depth = 2, .exact_empties = 10}},
    {.rounds = 5,
     .games = 50'000,
     .reach = {.depth = 4, .exact_empties = 13},
     .keeps_samples = true,
     .passes = 2},
}};

/// Gives the error of the last pass.
double study(Model& model, std::vector<Sample>& samples, const Course& course, Random& random) {
    const auto rate_after = [&](int passes) {
        return std::lerp(first_rate, course.last_rate,
                         static_cast<float>(passes) / static_cast<float>(course.passes));
    };
    double error = 0;
    for (int pass = 0; pass < course.passes; ++pass) {
        random.shuffle(samples);
        error = model.learn(samples, rate_after(pass), rate_after(pass + 1));
    }
    return error;
}

void train(const std::string& path, int course_count) {
    Random random(1);
    Model model;
    auto weights = model.weights();
    for (const Course& course : std::span(courses).first(course_count)) {
        std::vector<Sample> samples;
        for (int round = 1; round <= course.rounds; ++round) {
            if (!course.keeps_samples) samples.clear();
            for (int game = 0; game < course.games; ++game) {
                play_game(*weights, course.reach, random.next(), samples);
            }
            const double error = study(model, samples, course, random);
            weights = model.weights();
            write_file(path, {reinterpret_cast<const char*>(weights.get()), sizeof(Weights)});
            fmt::print("depth {}, round {} of {}: {} positions, error {:.2f} discs\n",
                       course.reach.depth, round, course.rounds, samples.size(), error);
            std::fflush(stdout);
        }
    }
}

}  // namespace
}  // namespace parlour::reversi::engine

int main(int count, char** words) try {
    using namespace parlour::reversi::engine;
    constexpr int all = courses.size();
    const auto course_count = count == 3 ? parlour::parse_integer<int>(words[2]) : all;
    if (count < 2 || count > 3 || !course_count || *course_count < 1 || *course_count > all) {
        fmt::print(stderr, "Usage: reversi_trainer FILE [COURSES, from 1 to {}]\n", all);
        return 2;
    }
    train(words[1], *course_count);
} catch (const std::exception& error) {
    std::fprintf(stderr, "reversi_trainer: %s\n", error.what());
    return 1;
}
