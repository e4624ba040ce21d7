#include "games/gomoku/engine/evaluator.h"

// Highway compiles this file once for each kind of processor, and chooses when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/gomoku/engine/evaluator.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace parlour::gomoku::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;
namespace {

using Vector = Network::Vector;
using Views = Evaluator::Views;
using Step = SearchBoard::Step;
using Tag = hn::CappedTag<std::int16_t, view_width>;
using Lanes = hn::Vec<Tag>;

HWY_INLINE Lanes load(const Vector& vector, int lane) {
    return hn::Load(Tag(), vector.data() + lane);
}

HWY_INLINE Lanes clipped(Lanes view) {
    return hn::Min(hn::Max(view, hn::Zero(Tag())), hn::Set(Tag(), highest_view));
}

/// What one line's patterns add to a point's views.
HWY_INLINE Lanes meaning(const Network& network, BySeat<Feature> features, int lane) {
    return hn::Add(load(network.meanings[features[0]], lane),
                   load(network.meanings[features[1]], lane ^ view_width));
}

HWY_INLINE Lanes gain(const Network& network, const SearchBoard::Change& change, int lane) {
    return hn::Sub(meaning(network, change.features, lane),
                   meaning(network, change.old_features, lane));
}

/// The compiler makes vector code of this for each target.
HWY_INLINE int dot(const Vector& one, const Vector& other) {
    int sum = 0;
    for (int index = 0; index < width; ++index) sum += one[index] * other[index];
    return sum;
}

HWY_INLINE Vector layer(const std::array<Vector, width>& weights, const Vector& biases,
                        const Vector& inputs, int lowest) {
    std::array<int, width> sums;
    for (int index = 0; index < width; ++index) sums[index] = dot(weights[index], inputs);
    Vector outputs;
    for (int index = 0; index < width; ++index) {
        const int sum = (sums[index] + (biases[index] << scale::layer)) >> scale::weight;
        outputs[index] = static_cast<std::int16_t>(HWY_MIN(HWY_MAX(sum, lowest), highest_input));
    }
    return outputs;
}

void advance(const Network& network, const PointSet& was_near, const Step& step, Views* views,
             Evaluator::Total& total) {
    PointSet newly_near;
    newly_near.insert_all(step.summary.near, was_near);
    Views change_of_total;
    for (int lane = 0; lane < width; lane += static_cast<int>(hn::Lanes(Tag()))) {
        Lanes sum = hn::Zero(Tag());
        for (const SearchBoard::Change& change : step.changes()) {
            const Lanes before = load(views[change.point], lane);
            const Lanes after = hn::Add(before, gain(network, change, lane));
            hn::Store(after, Tag(), views[change.point].data() + lane);
            const Lanes counts = hn::Set(Tag(), was_near.contains(change.point) ? -1 : 0);
            sum = hn::Add(sum, hn::And(counts, hn::Sub(clipped(after), clipped(before))));
        }
        for (const Point point : newly_near) sum = hn::Add(sum, clipped(load(views[point], lane)));
        if (was_near.contains(step.point)) {
            sum = hn::Sub(sum, clipped(load(views[step.point], lane)));
        }
        hn::Store(sum, Tag(), change_of_total.data() + lane);
    }
    for (int index = 0; index < width; ++index) total[index] += change_of_total[index];
}

void take_back(const Network& network, const Step& step, Views* views) {
    for (int lane = 0; lane < width; lane += static_cast<int>(hn::Lanes(Tag()))) {
        for (const SearchBoard::Change& change : step.changes()) {
            Views& view = views[change.point];
            hn::Store(hn::Sub(load(view, lane), gain(network, change, lane)), Tag(),
                      view.data() + lane);
        }
    }
}

search::Value judge(const Network& network, const Evaluator::Total& total, Seat mover,
                    Vector& hidden) {
    constexpr int shift = scale::view + scale::pooling - scale::layer;
    Vector inputs;
    for (int half = 0; half < 2; ++half) {
        const std::int32_t* sums = total.data() + (half ^ mover) * view_width;
        for (int index = 0; index < view_width; ++index) {
            inputs[half * view_width + index] =
                static_cast<std::int16_t>(HWY_MIN(sums[index] >> shift, highest_input));
        }
    }
    hidden = layer(network.hidden, network.hidden_bias, inputs, 0);
    return (dot(network.value, hidden) >> scale::weight) * value_per_logit >> scale::layer;
}

void rate_points(const Network& network, const Vector& hidden, Seat mover, const Views* views,
                 const PointSet& moves, RatedPoints& rated) {
    constexpr int shift = scale::view + scale::layer - scale::rating;
    Vector taste = layer(network.taste, network.taste_bias, hidden, -highest_input);
    if (mover == 1) std::swap_ranges(&taste[0], &taste[view_width], &taste[view_width]);
    for (const Point point : moves) {
        const Views& view = views[point];
        int sum = 0;
        for (int index = 0; index < width; ++index) {
            const std::int16_t floored = std::max<std::int16_t>(view[index], 0);
            sum += taste[index] * std::min<std::int16_t>(floored, highest_view);
        }
        rated.push_back({point, sum >> shift});
    }
}

}  // namespace
}  // namespace parlour::gomoku::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace parlour::gomoku {
namespace {

/// Odds beyond this are certainty, and it keeps estimates well clear of proved results.
constexpr search::Value highest_value = 25 * value_per_logit;

Evaluator::Views views_of(const SearchBoard& board, const Network& network, Point point) {
    Evaluator::Views views{};
    for (int line = 0; line < line_count; ++line) {
        const auto& first = network.meanings[board.pattern(0, point, line).feature];
        const auto& second = network.meanings[board.pattern(1, point, line).feature];
        for (int index = 0; index < view_width; ++index) {
            const int other = index + view_width;
            views[index] = static_cast<std::int16_t>(views[index] + first[index] + second[other]);
            views[other] = static_cast<std::int16_t>(views[other] + first[other] + second[index]);
        }
    }
    return views;
}

}  // namespace

HWY_EXPORT(advance);
HWY_EXPORT(take_back);
HWY_EXPORT(judge);
HWY_EXPORT(rate_points);

Evaluator::Evaluator(const SearchBoard& board, const Network& network)
    : board_(board), network_(network), views_(board.area()), levels_(SearchBoard::most_plies + 1) {
    for (Point point = 0; point < board.area(); ++point) {
        if (board.is_empty(point)) views_[point] = views_of(board, network, point);
    }
    for (const Point point : board.near()) {
        for (int index = 0; index < width; ++index) {
            levels_[0].total[index] += std::clamp<int>(views_[point][index], 0, highest_view);
        }
    }
}

void Evaluator::retreat() {
    if (ply_ < board_.ply()) return;
    HWY_DYNAMIC_DISPATCH(take_back)(network_, board_.step(ply_--), views_.data());
}

search::Value Evaluator::evaluate() {
    for (; ply_ < board_.ply(); ++ply_) {
        Total& total = levels_[ply_ + 1].total = levels_[ply_].total;
        const PointSet& was_near = board_.step(ply_).summary.near;
        const SearchBoard::Step& step = board_.step(ply_ + 1);
        HWY_DYNAMIC_DISPATCH(advance)(network_, was_near, step, views_.data(), total);
    }
    Level& level = levels_[ply_];
    const search::Value value =
        HWY_DYNAMIC_DISPATCH(judge)(network_, level.total, board_.mover(), level.hidden);
    return std::clamp(value, -highest_value, highest_value);
}

RatedPoints Evaluator::rate(const PointSet& moves) const {
    RatedPoints rated;
    const Network::Vector& hidden = levels_[ply_].hidden;
    const Seat mover = board_.mover();
    HWY_DYNAMIC_DISPATCH(rate_points)(network_, hidden, mover, views_.data(), moves, rated);
    return rated;
}

}  // namespace parlour::gomoku
#endif
