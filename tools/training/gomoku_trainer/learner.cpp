#include "gomoku_trainer/learner.h"

#include <cmath>

namespace parlour::gomoku {
namespace {

using Vector = Weights::Vector;

constexpr std::size_t batch_size = 256;
constexpr float first_rate = 0.004F;

/// Calls `visit` with the scale of each vector of a network, and with that vector of each network.
void for_each_vector(auto visit, auto&... networks) {
    constexpr float view_unit = 1 << scale::view;
    constexpr float weight_unit = 1 << scale::weight;
    for (int row = 0; row < feature_count; ++row) visit(view_unit, networks.meanings[row]...);
    for (int row = 0; row < width; ++row) {
        visit(weight_unit, networks.hidden[row]...);
        visit(weight_unit, networks.taste[row]...);
    }
    visit(weight_unit, networks.hidden_bias...);
    visit(weight_unit, networks.taste_bias...);
    visit(weight_unit, networks.value...);
}

Weights in_floats(const Network& network) {
    Weights weights;
    const auto convert = [](float unit, Vector& to, const Network::Vector& from) {
        for (int index = 0; index < width; ++index) to[index] = from[index] / unit;
    };
    for_each_vector(convert, weights, network);
    return weights;
}

Network in_integers(const Weights& weights) {
    Network network;
    const auto convert = [](float unit, Network::Vector& to, const Vector& from) {
        for (int index = 0; index < width; ++index) {
            to[index] = static_cast<std::int16_t>(std::lround(from[index] * unit));
        }
    };
    for_each_vector(convert, network, weights);
    return network;
}

std::array<int, feature_count> shapes_of_features() {
    std::array<int, feature_count> shapes{};
    for (const auto& row : patterns(false)) {
        for (const Pattern& pattern : row) {
            if (pattern.shape != Shape::dead)
                shapes[pattern.feature] = static_cast<int>(pattern.shape);
        }
    }
    return shapes;
}

/// The running moments of the gradient of one vector of weights.
class Adam {
public:
    [[nodiscard]] Vector step(const Vector& gradient, float rate) {
        constexpr float mean_share = 0.1F;
        constexpr float square_share = 0.01F;
        // A batch's gradient is a sum. One that is smaller than this is mostly noise.
        constexpr float least_size = 0.02F;
        Vector change;
        for (int index = 0; index < width; ++index) {
            mean_[index] += mean_share * (gradient[index] - mean_[index]);
            square_[index] += square_share * (gradient[index] * gradient[index] - square_[index]);
            change[index] = -rate * mean_[index] / (std::sqrt(square_[index]) + least_size);
        }
        return change;
    }

private:
    Vector mean_{};
    Vector square_{};
};

class Optimiser {
public:
    void step(Weights& weights, const Weights& gradient, float rate) {
        move_shapes_together(weights, gradient, rate);
        auto adam = adams_.begin();
        const auto update = [&](float unit, Vector& row, const Vector& slope) {
            const float limit = std::min(highest_weight / unit, highest_meaning);
            const Vector change = adam++->step(slope, rate);
            for (int index = 0; index < width; ++index) {
                row[index] = std::min(std::max(row[index] + change[index], -limit), limit);
            }
        };
        for_each_vector(update, weights, gradient);
    }

private:
    /// Eight of them must add up within 16 bits.
    static constexpr float highest_meaning = 16;

    /// So a rare pattern learns from the common ones of its shape.
    void move_shapes_together(Weights& weights, const Weights& gradient, float rate) {
        std::array<Vector, shape_count> shared{};
        const auto add = [](Vector& sum, Vector more) {
            for (int index = 0; index < width; ++index) sum[index] += more[index];
        };
        for (int row = 0; row < feature_count; ++row)
            add(shared[shapes_[row]], gradient.meanings[row]);
        for (int shape = 0; shape < shape_count; ++shape) {
            shared[shape] = shape_adams_[shape].step(shared[shape], rate / 2);
        }
        for (int row = 0; row < feature_count; ++row)
            add(weights.meanings[row], shared[shapes_[row]]);
    }

    std::array<int, feature_count> shapes_ = shapes_of_features();
    std::vector<Adam> adams_{sizeof(Weights) / sizeof(Vector)};
    std::array<Adam, shape_count> shape_adams_;
};

}  // namespace

Network untrained_network(Random& random) {
    const auto scatter = [&](Vector& row, double most) {
        for (float& weight : row) weight = static_cast<float>(most * (2 * random.fraction() - 1));
    };
    std::array<Vector, shape_count> by_shape;
    for (int shape = 0; shape < shape_count; ++shape) {
        scatter(by_shape[shape], 0.03 * shape + 0.01);
        by_shape[shape][0] = 0.02F * static_cast<float>(shape * shape);
        by_shape[shape][view_width] = 0;
    }
    Weights weights{};
    const auto shapes = shapes_of_features();
    for (int row = 0; row < feature_count; ++row) weights.meanings[row] = by_shape[shapes[row]];
    for (Vector& row : weights.hidden) scatter(row, 0.2);
    weights.hidden_bias.fill(0.2F);
    scatter(weights.value, 0.05);
    // Two neurons carry the mover's lead in long lines, one for each sign.
    for (const int neuron : {0, 1}) {
        const float sign = neuron == 0 ? 1 : -1;
        weights.hidden[neuron] = {sign};
        weights.hidden[neuron][view_width] = -sign;
        weights.value[neuron] = sign;
    }
    weights.taste_bias[0] = 3;
    weights.taste_bias[view_width] = 2;
    return in_integers(weights);
}

Loss learn(Network& network, std::vector<Lesson>& lessons, int epochs, Random& random) {
    // The moments need some batches to settle.
    constexpr float warm_up = 100;
    const std::size_t batches = lessons.size() / batch_size;
    const auto steps = static_cast<float>(batches * epochs);
    Weights weights = in_floats(network);
    Optimiser optimiser;
    Loss loss;
    float step = 0;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        random.shuffle(lessons);
        loss = {};
        for (std::size_t batch = 0; batch < batches; ++batch, ++step) {
            Weights gradient{};
            for (const Lesson& lesson :
                 std::span(lessons).subspan(batch * batch_size, batch_size)) {
                backpropagate(weights, lesson, gradient, loss);
            }
            optimiser.step(weights, gradient,
                           first_rate * std::min(step / warm_up, 1 - step / steps));
        }
    }
    network = in_integers(weights);
    const auto count = static_cast<double>(batches * batch_size);
    return {loss.value / count, loss.move / count};
}

}  // namespace parlour::gomoku
