#pragma once

#include "core/form.h"
#include "games/common/arcade/steered.h"
#include "games/common/walking/layout.h"
#include "games/common/walking/walker.h"

namespace parlour::labyrinth {

inline constexpr int light_radius = 3;
inline constexpr int shortest_side = 4;

/// The cells on which the dragon kills.
[[nodiscard]] CellSet reach_of(const Wanderer& dragon, const CellSet& floor);

/// What the player's lamp shows.
struct Sight {
    CellSet lit;
    CellSet floor;  ///< As far as it is lit.
    Walker player;
    std::optional<Wanderer> dragon;
    int ticks = 0;
    Fate fate = Fate::open;

    [[nodiscard]] bool ended() const { return fate != Fate::open; }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

/// A game in the maze that Start::deal lays out; see write_layout().
class Position : public Steered<direction_inputs> {
public:
    explicit Position(const Start& start) : Position(read_any_layout(start.deal, 1)) {}

    [[nodiscard]] SeatSet to_move() const { return fate_ == Fate::open ? SeatSet{0} : SeatSet{}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void play(Seat seat, Input input);
    [[nodiscard]] Sight observe(Viewer viewer) const;

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Layout& layout);

    CellSet floor_;
    Walker player_;
    Wanderer dragon_;
    Random dice_;
    int ticks_ = 0;
    Fate fate_ = Fate::open;
};

}  // namespace parlour::labyrinth
