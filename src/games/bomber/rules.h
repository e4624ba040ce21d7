#pragma once

#include "core/form.h"
#include "games/common/arcade/steered.h"
#include "games/common/walking/layout.h"
#include "games/common/walking/walker.h"

namespace parlour::bomber {

inline constexpr int fuse_ticks = 150;
inline constexpr int blast_radius = 3;
inline constexpr std::array inputs{Input::tick, Input::up,    Input::down,
                                   Input::left, Input::right, Input::bomb};

/// The cells that a bomb on `cell` reaches, walls among them.
[[nodiscard]] inline CellSet blast_zone(Size size, Cell cell) {
    return CellSet::around(size, cell, blast_radius);
}

struct Bomb {
    Cell cell;
    int goes_off_at = 0;  ///< A tick of the game.

    bool operator==(const Bomb&) const = default;
};

struct Enemy {
    Wanderer body;
    std::optional<int> destroyed_at;  ///< A tick of the game.

    bool operator==(const Enemy&) const = default;
};

/// All of the game but the turns that the enemies have yet to take.
struct Sight {
    CellSet floor;
    Walker player;
    std::vector<Enemy> enemies;  ///< The destroyed ones stay listed, where they fell.
    int ticks = 0;
    bool dropping = false;  ///< A bomb has been asked for since the last tick.
    std::optional<Bomb> bomb;
    std::optional<Bomb> last_blast;
    Fate fate = Fate::open;

    [[nodiscard]] bool ended() const { return fate != Fate::open; }
    [[nodiscard]] int enemies_left() const;
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

/// A game on the board that Start::deal lays out; see write_layout().
class Position : public Steered<inputs> {
public:
    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    void play(Seat seat, Input input);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return now_; }

    bool operator==(const Position&) const = default;

private:
    explicit Position(const Layout& layout);

    void tick();
    void move_enemies();
    void explode();

    Sight now_;
    std::vector<Random> dice_;  ///< By enemy.
};

}  // namespace parlour::bomber
