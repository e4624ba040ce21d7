#include "games/tanks/rules.h"

#include "core/text.h"
#include "games/common/board/turn_order.h"
#include "games/tanks/terrain.h"

namespace parlour::tanks {

Position::Position(const Start& start)
    : battle_{.landscape = Landscape(parse_heights(start.deal), start.seat_count),
              .fighting = SeatSet::all(start.seat_count)},
      weather_(start.seed) {
    if (start.options.flag("wind")) draw_wind();
}

SeatSet Position::to_move() const {
    return battle_.fighting.size() > 1 ? SeatSet{battle_.mover} : SeatSet{};
}

std::optional<Outcome> Position::outcome() const {
    if (battle_.fighting.size() > 1) return std::nullopt;
    return Outcome{battle_.fighting,
                   battle_.fighting.empty() ? say("no tank is left") : say("the last tank left")};
}

Aim Position::parse(std::string_view text) {
    if (const auto aim = parse_aim(text)) return *aim;
    throw Error(say("{0} is not a shot; give the angle and the power as whole numbers, as in 45/70",
                    quote(text)));
}

Refusal Position::check(Seat /*seat*/, Aim aim) {
    if (aim.angle < 0 || aim.angle > greatest_angle) {
        return say("the angle must be from 0 to {0}, not {1}", greatest_angle, aim.angle);
    }
    if (aim.power < 0 || aim.power > full_power) {
        return say("the power must be from 0 to {0}, not {1}", full_power, aim.power);
    }
    return allowed;
}

Aim Position::random_action(Seat /*seat*/, Random& random) {
    return {random.between(0, greatest_angle), random.between(0, full_power)};
}

void Position::play(Seat seat, Aim aim) {
    const Shot shot{seat, aim, battle_.wind.value_or(0)};
    const Spot burst = burst_of(battle_.landscape, shot);
    for (const Seat caught : caught_by(battle_.landscape, burst).list()) {
        battle_.fighting.erase(caught);
        battle_.wrecked.insert(caught);
    }
    battle_.last_firings[seat] = {shot, burst};
    battle_.last_firer = seat;
    ++battle_.shots_fired;
    pass_turn();
}

std::optional<SeatSet> Position::withdraw(Seat seat) {
    battle_.fighting.erase(seat);
    if (battle_.mover == seat) pass_turn();
    return to_move().empty() ? std::optional(battle_.fighting) : std::nullopt;
}

void Position::pass_turn() {
    if (to_move().empty()) return;
    battle_.mover = next_playing(battle_.mover, battle_.fighting);
    if (battle_.wind) draw_wind();
}

void Position::draw_wind() {
    battle_.wind = weather_.between(-strongest_wind, strongest_wind);
}

}  // namespace parlour::tanks
