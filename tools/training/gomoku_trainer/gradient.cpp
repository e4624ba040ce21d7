#include "gomoku_trainer/gradient.h"

#include <cmath>
#include <numeric>

namespace parlour::gomoku {
namespace {

using Vector = Weights::Vector;
using Matrix = std::array<Vector, width>;

constexpr float view_ceiling = static_cast<float>(highest_view) / (1 << scale::view);
constexpr float pooling = 1.0F / (1 << scale::pooling);
/// The move's error is far the larger, and would otherwise take the whole network for itself.
constexpr float weight_of_move = 0.15F;

float dot(const Vector& one, const Vector& other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
}

void add(Vector& sum, Vector more, float factor = 1) {
    for (int index = 0; index < width; ++index) sum[index] += factor * more[index];
}

Vector swapped(const Vector& views) {
    Vector result;
    std::rotate_copy(views.begin(), views.begin() + view_width, views.end(), result.begin());
    return result;
}

Vector clipped_views(const Weights& weights, const Lesson::Sight& sight) {
    BySeat<Vector> sums{};
    for (const int seat : {0, 1}) {
        for (const Feature feature : sight.features[seat])
            add(sums[seat], weights.meanings[feature]);
    }
    add(sums[0], swapped(sums[1]));
    for (float& view : sums[0]) view = std::min(std::max(view, 0.0F), view_ceiling);
    return sums[0];
}

Vector forward(const Matrix& weights, Vector biases, const Vector& inputs) {
    for (int index = 0; index < width; ++index) biases[index] += dot(weights[index], inputs);
    return biases;
}

/// Adds to a layer's gradient, and gives the error of its inputs.
Vector backward(const Matrix& weights, const Vector& inputs, const Vector& error, Matrix& gradient,
                Vector& bias_gradient) {
    Vector input_error{};
    for (int index = 0; index < width; ++index) {
        add(gradient[index], inputs, error[index]);
        add(input_error, weights[index], error[index]);
    }
    add(bias_gradient, error);
    return input_error;
}

/// The error of each point's rating, by softmax over the moves.
std::vector<float> rating_errors(const Lesson& lesson, std::span<const Vector> views,
                                 const Vector& taste, Loss& loss) {
    // Keeps the exponentials finite.
    constexpr float widest_gap = 30;
    std::vector<float> errors(views.size());
    if (lesson.best < 0) return errors;
    const float best = dot(taste, views[lesson.best]);
    for (std::size_t point = 0; point < views.size(); ++point) {
        errors[point] = std::clamp(dot(taste, views[point]) - best, -widest_gap, widest_gap);
    }
    float sum = 0;
    for (std::size_t point = 0; point < views.size(); ++point) {
        sum += errors[point] = lesson.points[point].is_move ? std::exp(errors[point]) : 0;
    }
    loss.move += std::log(sum);
    for (float& error : errors) error *= weight_of_move / sum;
    errors[lesson.best] -= weight_of_move;
    return errors;
}

float value_error(float logit, float chance, Loss& loss) {
    loss.value += std::log1p(std::exp(-std::abs(logit))) + std::max(logit, 0.0F) - chance * logit;
    return 1 / (1 + std::exp(-logit)) - chance;
}

void blame_patterns(const Lesson::Sight& sight, const Vector& views, Vector error,
                    Weights& gradient) {
    for (int index = 0; index < width; ++index) {
        error[index] = views[index] > 0 && views[index] < view_ceiling ? error[index] : 0;
    }
    const Vector others = swapped(error);
    for (const Feature feature : sight.features[0]) add(gradient.meanings[feature], error);
    for (const Feature feature : sight.features[1]) add(gradient.meanings[feature], others);
}

}  // namespace

void backpropagate(const Weights& weights, const Lesson& lesson, Weights& gradient, Loss& loss) {
    std::vector<Vector> views;
    views.reserve(lesson.points.size());
    Vector total{};
    for (const Lesson::Sight& sight : lesson.points) {
        add(total, views.emplace_back(clipped_views(weights, sight)), pooling);
    }
    Vector hidden = forward(weights.hidden, weights.hidden_bias, total);
    for (float& neuron : hidden) neuron = std::max(neuron, 0.0F);
    const Vector taste = forward(weights.taste, weights.taste_bias, hidden);

    const std::vector<float> errors = rating_errors(lesson, views, taste, loss);
    Vector taste_error{};
    for (std::size_t point = 0; point < views.size(); ++point) {
        add(taste_error, views[point], errors[point]);
    }
    Vector hidden_error =
        backward(weights.taste, hidden, taste_error, gradient.taste, gradient.taste_bias);
    const float error = value_error(dot(weights.value, hidden), lesson.chance, loss);
    add(gradient.value, hidden, error);
    add(hidden_error, weights.value, error);
    for (int index = 0; index < width; ++index) {
        if (hidden[index] == 0) hidden_error[index] = 0;
    }
    const Vector total_error =
        backward(weights.hidden, total, hidden_error, gradient.hidden, gradient.hidden_bias);
    for (std::size_t point = 0; point < views.size(); ++point) {
        Vector view_error{};
        add(view_error, total_error, pooling);
        add(view_error, taste, errors[point]);
        blame_patterns(lesson.points[point], views[point], view_error, gradient);
    }
}

}  // namespace parlour::gomoku
