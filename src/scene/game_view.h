#pragma once

#include <string_view>

#include "core/observation.h"
#include "core/random.h"
#include "core/time.h"
#include "scene/preferences.h"
#include "scene/scene.h"
#include "scene/sound.h"

namespace parlour::scene {

/// What a view may know beside the observation.
struct Context {
    Preferences preferences;
    /// The viewer's half-built move, in the view's own words. It is cleared when they act.
    std::string_view draft;
    /// In real time: the share of a tick, below 1, that has passed since the observation. Moving
    /// things are drawn that much further on, so they are smooth on a display of any rate.
    double since_tick = 0;
    int people = 1;  ///< How many play at this screen.
};

/// One stage of a long animation: the items glide to this scene in this time.
struct Frame {
    Scene scene;
    Duration time;
    std::optional<Sound> sound;  ///< Heard as the stage begins.
};

/// The position on a game's gallery card.
struct Poster {
    std::string_view settings;
    Seed seed = 1;
    std::string_view moves;
};

/// A cell, a point or a line of the board, by the name that the notation gives it.
struct Place {
    std::string name;
    Rect box;
};

/// A game's view is functions only, so it cannot hold game data.
struct GameView {
    /// The viewer is a spectator when nobody at this screen plays, and in pictures and replays.
    Scene (*draw)(const Observation& seen, const Context& context) = nullptr;
    /// Optional: the frames that lead from one action's `before` to its `after`. Without any,
    /// items simply glide from the old scene to the new.
    std::vector<Frame> (*animate)(const Observation& before, const Observation& after,
                                  const Context& context) = nullptr;
    /// For a scene with a drag_area: what it means that the pointer is held down at `place`.
    Intent (*drag)(const Observation& seen, const Context& context, Point place) = nullptr;
    /// Optional: what is heard as `before` becomes `after`, which in real time may be some ticks
    /// later. Without it, an action that has no frames is heard as Sound::place.
    std::optional<Sound> (*hear)(const Observation& before, const Observation& after) = nullptr;
    /// For a board: where its places are, whatever stands on them, so that they can be marked.
    std::vector<Place> (*places)(const Observation& seen, const Context& context) = nullptr;
    /// Optional, where a move takes many presses or a drag: the draft that has `action` ready.
    std::string (*draft_for)(const Observation& seen, std::string_view action) = nullptr;
    Poster poster;
};

/// For GameView::hear, in a game where the moves that change the score sound different.
template <Sound Scoring>
[[nodiscard]] std::optional<Sound> hear_scoring(const Observation& before,
                                                const Observation& after) {
    return before.scores == after.scores ? Sound::place : Scoring;
}

}  // namespace parlour::scene
