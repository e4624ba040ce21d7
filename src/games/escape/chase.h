#pragma once

#include <array>

#include "core/form.h"
#include "core/outcome.h"
#include "games/common/walking/walker.h"

namespace parlour::escape {

struct Chaser {
    Cell cell;
    Cell came_from;
    std::optional<int> destroyed_at;  ///< A tick of the game.

    bool operator==(const Chaser&) const = default;
};

/// The whole game, which has neither chance nor secrets once the mines are laid.
struct Chase {
    static constexpr int stride_ticks = 30;

    CellSet mines;
    Walker player;
    std::array<Chaser, 2> chasers;
    int ticks = 0;
    Fate fate = Fate::open;

    explicit Chase(const CellSet& laid);

    [[nodiscard]] Size size() const { return mines.size(); }
    [[nodiscard]] bool ended() const { return fate != Fate::open; }
    [[nodiscard]] int chasers_left() const;
    void tick();
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Chase&) const = default;

private:
    void move_chasers();
    [[nodiscard]] bool chaser_on_player() const;
};

}  // namespace parlour::escape
