#pragma once

#include <functional>

#include "scene/game_view.h"

/// What the views of all real-time games share.
namespace parlour::scene {

/// How long the picture goes on moving after a game's last tick.
inline constexpr int ending_ticks = 36;

/// Draws the game as it looks `later` ticks on: a part of one while it runs, and up to
/// `ending_ticks` once it has ended.
template <class Sight>
using Picture = Scene (*)(const Sight& sight, double later);

[[nodiscard]] std::vector<Frame> ending_frames(const std::function<Scene(double later)>& picture);

/// Makes a view of a game's three parts. `AddControls` gives a player keys and a prompt.
template <class Sight, Picture<Sight> Draw,
          void (*AddControls)(Scene&, const Sight&, const Context&),
          std::optional<Sound> (*Hear)(const Sight& before, const Sight& after)>
[[nodiscard]] GameView arcade_view(Poster poster) {
    const auto draw = [](const Observation& seen, const Context& context) {
        const auto& sight = seen.as<Sight>();
        Scene scene = Draw(sight, sight.ended() ? ending_ticks : context.since_tick);
        if (seen.viewer_to_move()) AddControls(scene, sight, context);
        return scene;
    };
    const auto animate = [](const Observation&, const Observation& after, const Context&) {
        const auto& sight = after.as<Sight>();
        if (!sight.ended()) return std::vector<Frame>{};
        return ending_frames([&sight](double later) { return Draw(sight, later); });
    };
    const auto hear = [](const Observation& before, const Observation& after) {
        return Hear(before.as<Sight>(), after.as<Sight>());
    };
    return {.draw = draw, .animate = animate, .hear = hear, .poster = poster};
}

/// WASD and then the arrows, each in the order of Direction. With no seat they steer for the
/// viewer.
[[nodiscard]] std::vector<KeyBinding> steering_keys(std::optional<Seat> wasd = {},
                                                    std::optional<Seat> arrows = {});

/// `count` copies of `piece` that fly out from it and fade, as `progress` goes from 0 to 1.
void add_burst(Items& items, const Item& piece, int count, double reach, double progress);
/// A ball of fire that grows to `size`, with sparks.
void add_explosion(Items& items, Point centre, double size, double progress);

}  // namespace parlour::scene
