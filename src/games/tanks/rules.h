#pragma once

#include "core/rules.h"
#include "games/tanks/battle.h"

namespace parlour::tanks {

/// A battle, and the dice for its wind. The deal is the terrain, as write_heights() gives it.
class Position {
public:
    using Action = Aim;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Aim parse(std::string_view text);
    [[nodiscard]] static std::string notation(Aim aim) { return aim_text(aim); }
    [[nodiscard]] static Refusal check(Seat seat, Aim aim);
    [[nodiscard]] static Aim random_action(Seat seat, Random& random);
    void play(Seat seat, Aim aim);
    /// The seat's tank stays where it is, and still stops shells.
    std::optional<SeatSet> withdraw(Seat seat);
    [[nodiscard]] Battle observe(Viewer /*viewer*/) const { return battle_; }

    bool operator==(const Position&) const = default;

private:
    void draw_wind();
    void pass_turn();

    Battle battle_;
    Random weather_;
};

}  // namespace parlour::tanks
