#include "games/bomber/dealer.h"

#include <algorithm>

#include "games/common/walking/reach.h"

namespace parlour::bomber {
namespace {

constexpr int most_tries = 60;
/// No enemy starts within this radius of the player, who so has nearly two seconds to get going.
constexpr int clearance = 3;
constexpr int most_beats = arcade_length_cap / fair_beat_ticks;
/// A board is given up when no bomb has hit for half a minute.
constexpr int most_idle_beats = 30 * ticks_per_second / fair_beat_ticks;
constexpr int fuse_beats = fuse_ticks / fair_beat_ticks;
static_assert(fuse_ticks % fair_beat_ticks == 0 && Wanderer::stride_ticks == 2 * fair_beat_ticks,
              "whatever matters must happen on the first tick of a beat");

/// Drops each bomb at the first beat in which one hits an enemy and can be survived.
class Hunt {
public:
    explicit Hunt(const Layout& layout)
        : floor_(layout.floor), reach_(floor_.size(), layout.start()) {
        const std::vector<Random> dice = layout.dice();
        for (const Wanderer& body : layout.wanderers) {
            prey_.push_back({body, dice[prey_.size()], {body.cell}});
        }
    }

    bool succeeds() {
        for (int idle = 0; !prey_.empty(); ++idle) {
            if (reach_.cells().empty() || idle > most_idle_beats || reach_.beat() > most_beats) {
                return false;
            }
            look_ahead();
            if (drop_bomb()) {
                idle = 0;
            } else {
                reach_.advance(safe_[reach_.beat() + 1]);
            }
        }
        return true;
    }

    /// Only after it has succeeded.
    [[nodiscard]] std::vector<Input> actions() const {
        return walk_along(reach_.route_to(reach_.cells().cells().front()), bomb_beats_);
    }

private:
    struct Prey {
        Wanderer body;
        Random dice;
        std::vector<Cell> path;  ///< By beat.
    };

    /// When a bomb goes off that is dropped as the next beat begins.
    [[nodiscard]] int blast_beat() const { return reach_.beat() + 1 + fuse_beats; }

    /// A cell that an enemy has only just left is not safe either. That rules out swaps, and wins
    /// that hang on a single tick.
    void look_ahead() {
        for (int beat = static_cast<int>(safe_.size()); beat <= blast_beat(); ++beat) {
            CellSet& safe = safe_.emplace_back(floor_);
            for (auto& [body, dice, path] : prey_) {
                safe.erase(body.cell);
                body.tick(beat * fair_beat_ticks, floor_, dice);
                safe.erase(body.cell);
                path.push_back(body.cell);
            }
        }
    }

    bool drop_bomb() {
        CellSet sites = reach_.cells();
        for (const Prey& target : prey_) {
            const CellSet in_range = sites & blast_zone(floor_.size(), target.path[blast_beat()]);
            for (const Cell site : in_range.cells()) {
                if (drop_bomb_on(site)) return true;
                sites.erase(site);
            }
        }
        return false;
    }

    bool drop_bomb_on(Cell site) {
        const int blast = blast_beat();
        const CellSet zone = blast_zone(floor_.size(), site);
        Reach flight(floor_.size(), site);
        for (int beat = reach_.beat() + 1; beat <= blast; ++beat) {
            flight.advance(beat >= blast - 1 ? safe_[beat] - zone : safe_[beat]);
            if (flight.cells().empty()) return false;
        }
        bomb_beats_.push_back(reach_.beat() + 1);
        reach_.append(flight);
        std::erase_if(prey_, [&](const Prey& one) { return zone.contains(one.path[blast]); });
        return true;
    }

    CellSet floor_;
    Reach reach_;
    std::vector<Prey> prey_;
    std::vector<CellSet> safe_{floor_};  ///< By beat.
    std::vector<int> bomb_beats_;
};

}  // namespace

std::optional<std::vector<Input>> find_win(const Layout& layout) {
    Hunt hunt(layout);
    return hunt.succeeds() ? std::optional(hunt.actions()) : std::nullopt;
}

std::string deal_board(Size size, int enemy_count, Random& random) {
    for (int tries = 0; tries < most_tries; ++tries) {
        const auto layout = random_layout(size, enemy_count, clearance, random);
        if (layout && find_win(*layout)) return write_layout(*layout);
    }
    throw Error(say_count(enemy_count,
                          "no board of this size with {0} enemy was found that can be won",
                          "no board of this size with {0} enemies was found that can be won"));
}

}  // namespace parlour::bomber
