#include "games/gomoku/engine/search_board.h"

#include <utility>

namespace parlour::gomoku {
namespace {

constexpr std::uint64_t turn_key = mix(~std::uint64_t{0});

/// By distance and ray: the ray after a stone of the same seat, and after one of the other seat.
constexpr auto rays_after = [] {
    std::array<std::array<std::array<Ray, 2>, ray_count>, longest_sight> table{};
    for (int distance = 0; distance < longest_sight; ++distance) {
        const int bit = 1 << distance;
        for (int ray = 0; ray < ray_count; ++ray) {
            const bool in_view = ray >= 2 * bit;
            table[distance][ray] = {static_cast<Ray>(in_view ? ray | bit : ray),
                                    static_cast<Ray>(in_view ? ray % bit | bit : ray)};
        }
    }
    return table;
}();

SearchBoard::Kind kind_of(Threat made) {
    static constexpr auto by_width = [] {
        std::array<SearchBoard::Kind, 17> kinds{};
        for (const Threat least :
             {threat::double_three, threat::four, threat::fork, threat::five}) {
            for (unsigned bits = std::bit_width<unsigned>(least); bits < kinds.size(); ++bits) {
                kinds[bits] = static_cast<SearchBoard::Kind>(kinds[bits] + 1);
            }
        }
        return kinds;
    }();
    return by_width[std::bit_width(made | 1U)];
}

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : geometry_(std::make_shared<Geometry>(position.board().size(), position.edges(),
                                           sight(position.overlines_win()))),
      patterns_(&patterns(position.overlines_win())),
      spots_(position.board().size().area()),
      steps_(most_plies + 1),
      empty_count_(area()) {
    for (Point point = 0; point < area(); ++point) {
        for (int way = 0; way < way_count; ++way) {
            spots_[point].rays[way].fill(static_cast<Ray>(1 << geometry_->path(point, way).size()));
        }
    }
    // A table that is kept from move to move must not mistake one kind of game for another.
    steps_[0].summary.hash = derive_seed(
        area(), 2 * static_cast<int>(position.edges()) + (position.overlines_win() ? 1 : 0));
    for (Point point = 0; point < area(); ++point) {
        const Mark mark = position.board().marks().values()[point];
        if (mark == Mark::none) continue;
        if (seat_of(mark) != mover_) play(no_point);
        play(point);
    }
    if (position.to_move().first() != mover_) play(no_point);
}

std::uint64_t SearchBoard::hash_after(Point point) const {
    return hash() ^ turn_key ^ (point == no_point ? 0 : mix(2 * point + mover_ + 1));
}

inline void SearchBoard::Summary::recount(Seat seat, Point point, Threat before, Threat after) {
    --counts[seat][kind_of(before)];
    ++counts[seat][kind_of(after)];
    fours[seat].set(point, after >= threat::four);
}

void SearchBoard::show_to_watchers(Step& step) {
    // Branches here would be guessed wrong too often, so lists are made without any. The first is
    // of the empty points whose view reaches the stone.
    Spot* const spots = spots_.data();
    std::array<Geometry::Watcher, Geometry::most_watchers> seeing;
    int count = 0;
    for (const Geometry::Watcher& watcher : geometry_->watchers(step.point)) {
        const Spot& spot = spots[watcher.point];
        const BySeat<Ray>& rays = spot.rays[watcher.way];
        seeing[count] = watcher;
        count += spot.vacancy & static_cast<int>((rays[0] | rays[1]) >> watcher.distance > 1);
    }
    step.change_count = count;

    struct Shift {
        std::uint16_t point;
        std::uint16_t seat;
        Threat before;
        Threat after;
    };
    std::array<Shift, 2 * Geometry::most_watchers> shifts;
    int shift_count = 0;
    const Patterns& table = *patterns_;
    const Seat placer = mover_;
    for (int index = 0; index < count; ++index) {
        const Geometry::Watcher watcher = seeing[index];
        Spot& spot = spots[watcher.point];
        Change& change = step.change_room[index];
        change.point = watcher.point;
        change.way = watcher.way;
        const auto look_again = [&](std::uint16_t seat) {
            // A shape is the same from either end, so the order of the rays does not matter here.
            const auto& by_ray = table[spot.rays[watcher.way ^ 1][seat]];
            const Ray old_ray = spot.rays[watcher.way][seat];
            const Ray ray = rays_after[watcher.distance][old_ray][seat ^ placer];
            const Threat before = spot.threats[seat];
            const auto after =
                static_cast<Threat>(before - by_ray[old_ray].threat + by_ray[ray].threat);
            change.old_features[seat] = by_ray[old_ray].feature;
            change.features[seat] = by_ray[ray].feature;
            change.old_rays[seat] = old_ray;
            change.old_threats[seat] = before;
            spot.rays[watcher.way][seat] = ray;
            spot.threats[seat] = after;
            shifts[shift_count] = {watcher.point, seat, before, after};
            shift_count += static_cast<int>((before ^ after) >= threat::double_three);
        };
        look_again(0);
        look_again(1);
    }
    for (const Shift& shift : std::span(shifts).first(shift_count)) {
        step.summary.recount(shift.seat, shift.point, shift.before, shift.after);
    }
}

void SearchBoard::make(Point point) {
    Step& step = steps_[ply_ + 1];
    step.summary = now();
    step.summary.hash = hash_after(point);
    step.point = point;
    step.change_count = 0;
    if (point != no_point) {
        stones_.insert(point);
        --empty_count_;
        step.summary.near.erase(point);
        step.summary.near.insert_all(geometry_->around(point), stones_);
        spots_[point].vacancy = 0;
        step.old_threats = std::exchange(spots_[point].threats, {});
        step.summary.recount(0, point, step.old_threats[0], 0);
        step.summary.recount(1, point, step.old_threats[1], 0);
        show_to_watchers(step);
    }
    ++ply_;
    mover_ = waiting();
}

void SearchBoard::unmake() {
    const Step& step = steps_[ply_--];
    mover_ = waiting();
    if (step.point == no_point) return;
    Spot* const spots = spots_.data();
    // Backwards, since round joined edges a point can watch a stone from two sides.
    for (int index = step.change_count - 1; index >= 0; --index) {
        const Change& change = step.change_room[index];
        Spot& spot = spots[change.point];
        spot.rays[change.way] = change.old_rays;
        spot.threats = change.old_threats;
    }
    spots[step.point].threats = step.old_threats;
    spots[step.point].vacancy = 1;
    stones_.erase(step.point);
    ++empty_count_;
}

void SearchBoard::play(Point point) {
    make(point);
    steps_[0].summary = now();
    ply_ = 0;
}

Point SearchBoard::find(Seat seat, Threat least) const {
    for (const Point point : fours(seat)) {
        if (threat(seat, point) >= least) return point;
    }
    return no_point;
}

PointSet SearchBoard::answers_to_fork(Point point) const {
    PointSet answers;
    answers.insert(point);
    // Taking one of the points that it would win on helps only if that leaves a single one.
    if (threat(waiting(), point) >= threat::fork + threat::four) return answers;
    for (int way = 0; way < way_count; ++way) {
        const Ray gaps = pattern(waiting(), point, way / 2).gaps[way % 2];
        for (unsigned left = gaps; left != 0; left &= left - 1) {
            answers.insert(geometry_->path(point, way)[std::countr_zero(left)]);
        }
    }
    return answers;
}

PointSet SearchBoard::moves() const {
    if (is_forced()) {
        PointSet block;
        block.insert(find(waiting(), threat::five));
        return block;
    }
    if (!is_pressed()) return near();
    std::optional<PointSet> common;
    for (const Point point : fours(waiting())) {
        if (threat(waiting(), point) < threat::fork) continue;
        const PointSet answers = answers_to_fork(point);
        if (!common) common = answers;
        common->keep_only(answers);
    }
    common->insert_all(fours(mover()), stones_);
    return *common;
}

}  // namespace parlour::gomoku
