#pragma once

#include <QKeyEvent>

#include "scene/scene.h"
#include "store/settings.h"

namespace parlour::desktop {

/// A key as games know it. It may have a place on the keyboard and a character too.
struct GameKey {
    /// As the user has rebound the keys.
    [[nodiscard]] static GameKey of_event(const QKeyEvent& event, const KeyChoices& choices = {});
    [[nodiscard]] static GameKey of_pad(int pad, scene::Key key);

    /// The scene's binding for this key, or null.
    [[nodiscard]] const scene::KeyBinding* binding_in(const scene::Scene& scene) const;
    /// For an arrow key.
    [[nodiscard]] std::optional<Direction> direction() const;

    quint32 identity = 0;  ///< The same when the key goes down and when it comes up.
    scene::Key key = scene::Key::character;
    char character = 0;
};

/// The key on the keyboard that stands for one of `rebindable_keys`.
[[nodiscard]] ChosenKey chosen_for(scene::Key key, const KeyChoices& choices);
/// Makes the pressed key stand for `key`. If it stood for another, the two change places.
void rebind(KeyChoices& choices, scene::Key key, const QKeyEvent& pressed);

}  // namespace parlour::desktop
