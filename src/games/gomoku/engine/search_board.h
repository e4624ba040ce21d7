#pragma once

#include <memory>
#include <optional>

#include "games/gomoku/engine/geometry.h"
#include "search/value.h"

namespace parlour::gomoku {

template <class T>
using BySeat = std::array<T, 2>;

/// Gomoku as the search sees it: for every empty point, what a stone of either seat would make
/// there. A move changes only the points that watch it, and logs that for unmake() and the network.
class SearchBoard {
public:
    /// What a move did to one line of one empty point.
    struct Change {
        std::uint16_t point;
        std::uint8_t way;
        BySeat<Ray> old_rays;
        BySeat<Threat> old_threats;
        BySeat<Feature> old_features;
        BySeat<Feature> features;
    };

    /// On how many points a seat could make each kind of threat, counting a point's best.
    enum Kind { harmless, double_three, four, fork, five, kind_count };

    /// What unmake() gets back by dropping a copy.
    struct Summary {
        std::uint64_t hash = 0;
        BySeat<std::array<std::int16_t, kind_count>> counts{};
        BySeat<PointSet> fours;  ///< Or better.
        PointSet near;           ///< The empty points near a stone.

        void recount(Seat seat, Point point, Threat before, Threat after);
    };

    /// A move, and how things stand after it.
    struct Step {
        Summary summary;
        Point point = no_point;
        BySeat<Threat> old_threats{};
        int change_count = 0;
        std::array<Change, Geometry::most_watchers> change_room;

        [[nodiscard]] std::span<const Change> changes() const {
            return {change_room.data(), static_cast<std::size_t>(change_count)};
        }
    };

    /// How many moves can be made at once.
    static constexpr int most_plies = search::max_plies;

    /// The game must not be over.
    explicit SearchBoard(const Position& position);

    /// Places the mover's stone, which must not make five. no_point passes, to set up a position.
    void make(Point point);
    void unmake();
    /// A move that is never taken back. ply() must be 0, and stays so.
    void play(Point point);

    [[nodiscard]] int area() const { return static_cast<int>(spots_.size()); }
    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] Seat waiting() const { return opponent(mover_); }
    [[nodiscard]] int ply() const { return ply_; }
    /// Step 0 holds no move.
    [[nodiscard]] const Step& step(int ply) const { return steps_[ply]; }
    [[nodiscard]] std::uint64_t hash() const { return now().hash; }
    [[nodiscard]] std::uint64_t hash_after(Point point) const;
    [[nodiscard]] bool is_empty(Point point) const { return spots_[point].vacancy != 0; }
    /// Empty only if the board is empty or full.
    [[nodiscard]] const PointSet& near() const { return now().near; }

    /// The point must be empty.
    [[nodiscard]] const Pattern& pattern(Seat seat, Point point, int line) const {
        const auto& rays = spots_[point].rays;
        return (*patterns_)[rays[2 * line][seat]][rays[2 * line + 1][seat]];
    }
    [[nodiscard]] Threat threat(Seat seat, Point point) const {
        return spots_[point].threats[seat];
    }
    [[nodiscard]] int count(Seat seat, Kind kind) const { return now().counts[seat][kind]; }
    [[nodiscard]] const PointSet& fours(Seat seat) const { return now().fours[seat]; }
    /// The first point with at least this threat, which must be a four or better; or no_point.
    [[nodiscard]] Point find(Seat seat, Threat least) const;

    /// The mover must stop a five at once.
    [[nodiscard]] bool is_forced() const { return count(waiting(), five) > 0; }
    /// The mover must stop a fork, as when it faces an open three.
    [[nodiscard]] bool is_pressed() const { return count(waiting(), fork) > 0; }
    /// The mover's result, where the threats leave no doubt of it.
    [[nodiscard]] std::optional<search::Value> result() const;
    /// The moves worth trying. There are none if the mover has no four, and cannot stop every fork.
    [[nodiscard]] PointSet moves() const;

private:
    struct Spot {
        std::array<BySeat<Ray>, way_count> rays{};
        BySeat<Threat> threats{};
        int vacancy = 1;  ///< 0 under a stone, whose rays are not kept up.
    };

    [[nodiscard]] const Summary& now() const { return steps_[ply_].summary; }
    [[nodiscard]] PointSet answers_to_fork(Point point) const;
    void show_to_watchers(Step& step);

    std::shared_ptr<const Geometry> geometry_;
    const Patterns* patterns_;
    std::vector<Spot> spots_;
    std::vector<Step> steps_;
    PointSet stones_;
    int empty_count_;
    int ply_ = 0;
    Seat mover_ = 0;
};

inline std::optional<search::Value> SearchBoard::result() const {
    if (count(mover(), five) > 0) return search::win - 1;
    if (count(waiting(), five) > 1) return -search::win + 2;
    if (is_forced()) return std::nullopt;
    if (count(mover(), fork) > 0) return search::win - 3;
    if (count(mover(), double_three) > 0 && !is_pressed() && count(waiting(), four) == 0) {
        return search::win - 5;
    }
    if (empty_count_ == 0) return 0;
    return std::nullopt;
}

}  // namespace parlour::gomoku
