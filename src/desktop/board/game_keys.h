#pragma once

#include <QKeyEvent>

#include "scene/scene.h"

namespace parlour::desktop {

/// A key as games know it. It may have a place on the keyboard and a character too.
struct GameKey {
    explicit GameKey(const QKeyEvent& event);

    /// The scene's binding for this key, or null.
    [[nodiscard]] const scene::KeyBinding* binding_in(const scene::Scene& scene) const;
    /// For an arrow key.
    [[nodiscard]] std::optional<Direction> direction() const;

    quint32 identity;  ///< The same when the key goes down and when it comes up.
    scene::Key key = scene::Key::character;
    char character = 0;
};

}  // namespace parlour::desktop
