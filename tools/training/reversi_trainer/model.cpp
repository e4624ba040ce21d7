#include "reversi_trainer/model.h"

#include <cmath>
#include <numbers>

#include "games/reversi/engine/kernels.h"

namespace parlour::reversi::engine {
namespace {

/// A wave with less height learns more slowly, so a rare feature gets a nearly constant weight.
struct Wave {
    int half_periods;
    float height;
    /// Most of a pattern's worth goes to the other side if the colours change. The rest is what
    /// the move is worth there.
    bool changes_sign;
};
constexpr std::array<Wave, 8> waves{{{0, 1.0F, true},
                                     {1, 0.7F, true},
                                     {2, 0.45F, true},
                                     {3, 0.3F, true},
                                     {4, 0.2F, true},
                                     {0, 0.5F, false},
                                     {1, 0.35F, false},
                                     {2, 0.2F, false}}};

/// The code of the same discs, read after a symmetry that maps the shape onto itself.
int mirrored(std::string_view shape, int symmetry, int code) {
    const int length = length_of(shape);
    const int centre = power_of_three(length) / 2;
    std::array<int, area> digits{};
    for (int place = 0, rest = code + centre; place < length; ++place, rest /= 3) {
        digits[square_in(shape, place, 0)] = rest % 3 - 1;
    }
    int image = 0;
    for (int place = length - 1; place >= 0; --place) {
        image = 3 * image + digits[square_in(shape, place, symmetry)];
    }
    return image;
}

template <class Terms>
float dot(const Terms& one, const Terms& other) {
    float sum = 0;
    for (std::size_t term = 0; term < one.size(); ++term) sum += one[term] * other[term];
    return sum;
}

template <class Terms>
void add(Terms& to, Terms change) {
    for (std::size_t term = 0; term < to.size(); ++term) to[term] += change[term];
}

}  // namespace

Model::Model() {
    for (const std::string_view shape : shapes) tie_shape(shape);
    while (ties_.size() < weights_in_stage) {
        ties_.push_back({static_cast<int>(terms_.size()), false});
        terms_.emplace_back();
    }
    for (int stage = 0; stage < stage_count; ++stage) {
        const double angle = std::numbers::pi * (stage + 0.5) / stage_count;
        for (std::size_t term = 0; term < waves.size(); ++term) {
            const Wave& wave = waves[term];
            const float level =
                wave.height * static_cast<float>(std::cos(wave.half_periods * angle));
            waves_[stage][0][term] = level;
            waves_[stage][1][term] = wave.changes_sign ? -level : level;
        }
    }
}

/// The lowest code of each family owns its numbers.
void Model::tie_shape(std::string_view shape) {
    const int highest = power_of_three(length_of(shape)) / 2;
    const int centre = static_cast<int>(ties_.size()) + highest;
    std::vector<int> mirrors;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
        if (cells_in(shape, symmetry) == cells_in(shape, 0)) mirrors.push_back(symmetry);
    }
    for (int code = -highest; code <= highest; ++code) {
        int same = highest;
        int twin = highest;
        for (const int symmetry : mirrors) {
            const int image = mirrored(shape, symmetry, code);
            same = std::min(same, image);
            twin = std::min(twin, -image);
        }
        if (code == std::min(same, twin)) {
            ties_.push_back({static_cast<int>(terms_.size()), false});
            terms_.emplace_back();
        } else {
            ties_.push_back({ties_[centre + std::min(same, twin)].owner, twin < same});
        }
    }
}

double Model::learn(std::span<const Sample> samples, float first_rate, float last_rate) {
    const double fall =
        static_cast<double>(first_rate - last_rate) / static_cast<double>(samples.size());
    double rate = first_rate;
    double squares = 0;
    for (const Sample& sample : samples) {
        const Features features = kernels().features(sample.board);
        const auto& stage = waves_[stage_of(sample.board.empty_count())];
        std::array<Terms, 2> sums{};
        for (const int feature : features)
            add(sums[ties_[feature].twin], terms_[ties_[feature].owner]);
        const float error = sample.score - dot(sums[0], stage[0]) - dot(sums[1], stage[1]);

        std::array<Terms, 2> steps = stage;
        for (Terms& step : steps) {
            for (float& term : step) term *= static_cast<float>(rate) * error;
        }
        for (const int feature : features)
            add(terms_[ties_[feature].owner], steps[ties_[feature].twin]);
        squares += error * error;
        rate -= fall;
    }
    return std::sqrt(squares / static_cast<double>(samples.size())) / disc;
}

std::unique_ptr<Weights> Model::weights() const {
    auto rounded = std::make_unique<Weights>();
    for (int stage = 0; stage < stage_count; ++stage) {
        for (int feature = 0; feature < weights_in_stage; ++feature) {
            const Tie tie = ties_[feature];
            const long weight = std::lround(dot(terms_[tie.owner], waves_[stage][tie.twin]));
            (*rounded)[stage][feature] = static_cast<std::int8_t>(std::clamp(weight, -127L, 127L));
        }
    }
    return rounded;
}

}  // namespace parlour::reversi::engine
