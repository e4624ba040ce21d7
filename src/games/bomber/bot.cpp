#include "games/bomber/bot.h"

#include <algorithm>
#include <tuple>

#include "games/bomber/rules.h"
#include "games/common/walking/footwork.h"
#include "games/common/walking/forecast.h"
#include "games/common/walking/walls.h"

namespace parlour::bomber {
namespace {

/// It means to be out of the danger zone this many ticks early.
constexpr int blast_margin = 12;
/// In enemies hit: what a bomb must promise to be dropped on the way to a better site, and what a
/// step towards a site costs.
constexpr double good_shot = 0.75;
constexpr double cost_of_step = 0.04;

std::vector<Wanderer> living(const Sight& sight) {
    std::vector<Wanderer> bodies;
    for (const Enemy& enemy : sight.enemies) {
        if (!enemy.destroyed_at) bodies.push_back(enemy.body);
    }
    return bodies;
}

/// One decision. It plans in beats of one step each, and trusts no turn that an enemy may take.
class Pilot {
public:
    Pilot(const Sight& sight, Footwork skill)
        : sight_(sight),
          skill_(skill),
          size_(sight.floor.size()),
          here_(sight.player.cell()),
          beat_ticks_(skill.beat_ticks()),
          forecast_(living(sight), sight.floor, skill.foresight) {}

    [[nodiscard]] Input decide() const {
        if (sight_.bomb) return step_towards(sight_.floor - blast_zone(size_, sight_.bomb->cell));
        const Grid<double> hits = expected_hits();
        const Cell site = best_site(hits);
        const bool worth_it = hits[here_] >= good_shot || (site == here_ && hits[here_] > 0);
        const Bomb bomb{here_, sight_.ticks + 1 + fuse_ticks};
        if (worth_it && beats_survived(here_, bomb) == horizon()) return Input::bomb;
        return step_towards(CellSet::around(size_, site));
    }

private:
    [[nodiscard]] int horizon() const { return fuse_ticks / beat_ticks_ + 1; }

    /// The cells where the player can spend all of a beat, of which 0 begins now.
    [[nodiscard]] CellSet safe_in(int beat, const std::optional<Bomb>& bomb) const {
        const int from = sight_.ticks + beat * beat_ticks_;
        const int to = from + beat_ticks_ + Footwork::lateness;
        const int taken = Wanderer::steps_by(sight_.ticks);
        const int last = std::min(Wanderer::steps_by(to) - taken, skill_.foresight);
        CellSet safe = sight_.floor;
        for (int steps = Wanderer::steps_by(from) - taken; steps <= last; ++steps) {
            safe = safe & forecast_.clear_after(steps);
        }
        if (bomb && from <= bomb->goes_off_at && to >= bomb->goes_off_at - blast_margin) {
            return safe - blast_zone(size_, bomb->cell);
        }
        return safe;
    }

    /// How long the player is sure to last after spending the first beat on `first`.
    [[nodiscard]] int beats_survived(Cell first, const std::optional<Bomb>& bomb) const {
        CellSet reach = CellSet::around(size_, first) & safe_in(0, bomb);
        int beats = 0;
        while (!reach.empty() && ++beats < horizon()) {
            reach = reach.spread_within(safe_in(beats, bomb));
        }
        return beats;
    }

    /// The safest move, and of equally safe ones the most direct.
    [[nodiscard]] Input step_towards(const CellSet& goals) const {
        const Grid<int> steps = steps_to(goals, sight_.floor);
        const auto merit = [&](Cell cell) {
            return std::tuple(beats_survived(cell, sight_.bomb),
                              forecast_.clear_after(0).contains(cell), -steps[cell]);
        };
        Input best = Input::tick;
        auto best_merit = merit(here_);
        for (const Direction way : open_ways(sight_.floor, here_)) {
            if (const auto found = merit(here_ + offset(way)); found > best_merit) {
                best = input_of(way);
                best_merit = found;
            }
        }
        return best;
    }

    /// For each cell, how many enemies a bomb dropped there now is likely to destroy.
    [[nodiscard]] Grid<double> expected_hits() const {
        Grid<double> hits(size_);
        for (const auto& [enemy, likelihood] : forecast_.after(skill_.foresight)) {
            for (const Cell site : blast_zone(size_, enemy.cell).cells()) hits[site] += likelihood;
        }
        return hits;
    }

    [[nodiscard]] Cell best_site(const Grid<double>& hits) const {
        const Grid<int> steps = steps_to(CellSet::around(size_, here_), sight_.floor);
        std::optional<Cell> best;
        const auto worth = [&](Cell site) { return hits[site] - cost_of_step * steps[site]; };
        for (const Cell site : sight_.floor.cells()) {
            if (hits[site] == 0 || (best && worth(site) <= worth(*best))) continue;
            if (has_way_out(site)) best = site;
        }
        return best.value_or(here_);
    }

    /// Whether the walls let the player get clear of a bomb on `site` in time.
    [[nodiscard]] bool has_way_out(Cell site) const {
        CellSet reach = CellSet::around(size_, site);
        const int steps = (fuse_ticks - blast_margin - Footwork::lateness) / beat_ticks_;
        for (int step = 0; step < steps; ++step) reach = reach.spread_within(sight_.floor);
        return !(reach - blast_zone(size_, site)).empty();
    }

    const Sight& sight_;
    Footwork skill_;
    Size size_;
    Cell here_;
    int beat_ticks_;
    Forecast forecast_;
};

}  // namespace

std::string choose_input(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const Footwork skill = Footwork::of(thinking);
    if (sight.dropping || !skill.decides_now(sight.player, thinking)) {
        return input_name(Input::tick);
    }
    return input_name(Pilot(sight, skill).decide());
}

}  // namespace parlour::bomber
