#include "games/go/engine/stakes.h"

namespace parlour::go {
namespace {

using goban::black;
using goban::white;

/// A point or a group that goes one way in this percentage of playouts is settled.
constexpr int settled = 70;
constexpr int slim_chance = 4;
constexpr int playouts_for_stakes = 64;

}  // namespace

Stakes::Stakes(const Position& position, Thinking& thinking)
    : position_(position),
      seat_(position.board().mover()),
      survey_(Survey::quick(position, playouts_for_stakes, thinking)),
      count_(position.board(), survey_.dead_stones(), position.terms()) {}

bool Stakes::is_idle(Cell point) const {
    const Mark owner = count_.owners[point];
    if (owner == Mark::none) return false;
    const auto is_settled = [&](Cell place) {
        return !count_.owners.contains(place) || survey_.hold(seat_of(owner), place) >= settled;
    };
    return is_settled(point) && std::ranges::all_of(adjacent_offsets, [&](Cell step) {
               return is_settled(point + step);
           });
}

bool Stakes::has_doubtful_group() const {
    return std::ranges::any_of(goban::groups_of(position_.board().stones()),
                               [&](const auto& group) {
                                   const int rate = survey_.death_rate(group);
                                   return rate > 100 - settled && rate < settled;
                               });
}

bool Stakes::is_finished(const search::Candidates& moves) const {
    const goban::Stones& stones = position_.board().stones();
    const auto may_score = [&](const search::Candidate& candidate) {
        const Cell point = goban::cell_of(candidate.move);
        if (count_.owners[point] != Mark::none) return false;
        const bool is_by_a_stone = goban::count_adjacent(stones, point, mark_of(black)) +
                                       goban::count_adjacent(stones, point, mark_of(white)) >
                                   0;
        return position_.terms().scoring == Scoring::area || !is_by_a_stone;
    };
    if (std::ranges::any_of(moves, may_score) || has_doubtful_group()) return false;
    return count_.lead(seat_) > 0 || survey_.win_rate(seat_) <= slim_chance;
}

bool Stakes::is_hopeless() const {
    if (survey_.win_rate(seat_) > slim_chance) return false;
    int area_lead = 0;
    for (const Cell point : position_.board().size()) {
        area_lead += survey_.hold(opponent(seat_), point) >= settled ? -1 : 1;
    }
    // A close game is played to its end.
    constexpr double wide_margin = 5;
    const Simulation game(position_);
    return (seat_ == black ? game.blacks_lead(area_lead) : -game.blacks_lead(-area_lead)) <
           -wide_margin;
}

double Stakes::outlook() const {
    return (survey_.win_rate(seat_) - survey_.win_rate(opponent(seat_))) / 100.0;
}

}  // namespace parlour::go
