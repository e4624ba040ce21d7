#include "games/common/flight/course.h"

#include <algorithm>
#include <cstdlib>

namespace parlour::flight {
namespace {

// Costs are whole numbers, so that equal courses tie exactly and the craft does not dither.
constexpr int out_of_bounds = 1 << 30;
/// For each beat still to come, so that a hit which cannot be avoided is put off.
constexpr int cost_of_hit = 10'000;
constexpr int cost_of_graze = 2'000;
constexpr int worth_of_prize = 20'000;
constexpr int cost_of_move = 8;

/// A course is checked only once a beat, and may cut a corner by this much in between.
constexpr int safety_margin = hundredths_of_cell(4);
/// The room that the craft likes to keep beyond that.
constexpr int elbow_room = hundredths_of_cell(70);

/// The coordinates on one axis that the craft can have at the end of a beat, in ascending order.
class Stops {
public:
    Stops(int start, int least, int most, int stride)
        : start_((start - least + stride - 1) / stride) {
        // One more at each end is out of bounds, which saves the inner loop from checking.
        const int after = (most - start + stride - 1) / stride;
        for (int index = -start_ - 1; index <= after + 1; ++index) {
            coordinates_.push_back(std::clamp(start + index * stride, least, most));
        }
        ++start_;
    }

    struct Run {
        int first;
        int last;
    };

    [[nodiscard]] int count() const { return static_cast<int>(coordinates_.size()); }
    [[nodiscard]] int start() const { return start_; }
    [[nodiscard]] int operator[](int index) const { return coordinates_[index]; }

    [[nodiscard]] Run reached_in(int beats) const {
        return {std::max(1, start_ - beats), std::min(count() - 2, start_ + beats)};
    }
    /// Those of them that are within `reach` of `centre`.
    [[nodiscard]] Run reached_in(int beats, int centre, int reach) const {
        Run run = reached_in(beats);
        const auto begin = coordinates_.begin();
        const auto end = begin + run.last + 1;
        const auto first = std::lower_bound(begin + run.first, end, centre - reach);
        return {static_cast<int>(first - begin),
                static_cast<int>(std::upper_bound(first, end, centre + reach) - begin) - 1};
    }

private:
    int start_;
    std::vector<int> coordinates_;
};

/// What it costs to be at each stop after each beat. Dynamic programming, from the last beat
/// backwards, then adds the cheapest way on from there.
class Chart {
public:
    Chart(const Craft& craft, const Tactics& tactics, int beats)
        : build_(craft.build()),
          beat_ticks_(tactics.beat_ticks),
          beats_(beats),
          columns_(craft.place().x, build_.least.x, build_.most.x, build_.speed * beat_ticks_),
          rows_(craft.place().y, build_.least.y, build_.most.y, build_.speed * beat_ticks_) {
        Grid<int> homesickness({columns_.count(), rows_.count()}, out_of_bounds);
        for (const Cell inner : Size{columns_.count() - 2, rows_.count() - 2}) {
            const Cell stop = inner + Cell{1, 1};
            const Place away = place_of(stop) - centre_of(tactics.home);
            homesickness[stop] =
                (std::abs(away.x) + std::abs(away.y)) * beat_ticks_ / 2 / grains_per_cell;
        }
        costs_.assign(beats + 1, homesickness);
    }

    void add_hazard(const Faller& hazard) {
        const int harm = build_.radius + hazard.radius + safety_margin;
        const int unease = harm + elbow_room;
        for (int beat = 1; beat <= beats_; ++beat) {
            const int hit = cost_of_hit * (beats_ - beat + 1);
            add_around(hazard, beat, unease, [&](int squared_distance) {
                const double depth =
                    1.0 * (unease * unease - squared_distance) / (unease * unease - harm * harm);
                return static_cast<int>(cost_of_graze * depth * depth) + (depth > 1 ? hit : 0);
            });
        }
    }

    /// It counts once, in the beat when it draws level with the craft, and most if met squarely.
    void add_prize(const Faller& prize) {
        const int fall = prize.speed * beat_ticks_;
        const int beat = (rows_[rows_.start()] - prize.place.y + fall / 2) / fall;
        if (beat < 1 || beat > beats_) return;
        const int reach = build_.radius + prize.radius;
        add_around(prize, beat, reach, [&](int squared_distance) {
            const double off_centre = 1.0 * squared_distance / (reach * reach);
            return static_cast<int>(-worth_of_prize * (1 - off_centre / 4));
        });
    }

    /// Of equal ways it keeps to the one that it is on, beginning with `order`.
    [[nodiscard]] std::vector<Input> cheapest_course(Input order) {
        for (int beat = beats_ - 1; beat >= 1; --beat) add_way_on(beat);
        std::vector<Input> course;
        Cell stop{columns_.start(), rows_.start()};
        for (int beat = 1; beat <= beats_; ++beat) {
            const auto cost = [&](Input input) {
                const auto way = direction_of(input);
                return way ? costs_[beat][stop + offset(*way)] + move_cost(beat)
                           : costs_[beat][stop];
            };
            for (const Input other :
                 {Input::stop, Input::left, Input::right, Input::down, Input::up}) {
                if (cost(other) < cost(order)) order = other;
            }
            course.push_back(order);
            if (const auto way = direction_of(order)) stop = stop + offset(*way);
        }
        return course;
    }

private:
    [[nodiscard]] Place place_of(Cell stop) const { return {columns_[stop.x], rows_[stop.y]}; }
    /// A move costs more the later it is made, so the craft leaves nothing to the last moment.
    [[nodiscard]] static int move_cost(int beat) { return cost_of_move + beat; }

    template <class Cost>
    void add_around(const Faller& faller, int beat, int reach, Cost cost_at) {
        const Place centre = faller.place + Place{0, faller.speed * beat_ticks_ * beat};
        if (centre.y < build_.least.y - reach || centre.y > build_.most.y + reach) return;
        const auto across = columns_.reached_in(beat, centre.x, reach + build_.half_length);
        if (across.first > across.last) return;
        const auto down = rows_.reached_in(beat, centre.y, reach);
        for (int y = down.first; y <= down.last; ++y) {
            for (int x = across.first; x <= across.last; ++x) {
                const int squared_distance = build_.squared_distance(place_of({x, y}) - centre);
                if (squared_distance >= reach * reach) continue;
                // However thick the fallers, no course costs as much as leaving the bounds.
                int& cost = costs_[beat][{x, y}];
                cost = std::min(cost + cost_at(squared_distance), out_of_bounds / (beats_ + 1));
            }
        }
    }

    void add_way_on(int beat) {
        const Grid<int>& next = costs_[beat + 1];
        const auto across = columns_.reached_in(beat);
        const auto down = rows_.reached_in(beat);
        for (int y = down.first; y <= down.last; ++y) {
            for (int x = across.first; x <= across.last; ++x) {
                const int moved = std::min(std::min(next[{x - 1, y}], next[{x + 1, y}]),
                                           std::min(next[{x, y - 1}], next[{x, y + 1}]));
                costs_[beat][{x, y}] += std::min(next[{x, y}], moved + move_cost(beat + 1));
            }
        }
    }

    Build build_;
    int beat_ticks_;
    int beats_;
    Stops columns_;
    Stops rows_;
    std::vector<Grid<int>> costs_;  ///< By beat.
};

}  // namespace

std::vector<Input> plan_course(const Craft& craft, std::span<const Faller> fallers,
                               const Tactics& tactics, int delay, int beats) {
    Chart chart(craft, tactics, beats);
    for (Faller faller : fallers) {
        faller.place.y += faller.speed * delay;
        if (tactics.aim == Tactics::Aim::dodge) {
            chart.add_hazard(faller);
        } else {
            chart.add_prize(faller);
        }
    }
    return chart.cheapest_course(craft.order());
}

}  // namespace parlour::flight
