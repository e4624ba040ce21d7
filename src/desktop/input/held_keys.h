#pragma once

#include "desktop/input/game_keys.h"

namespace parlour::desktop {

/// The game keys that are down, and what that asks of a scene.
class HeldKeys {
public:
    using Intents = std::vector<scene::Intent>;

    void hold(const GameKey& key);
    [[nodiscard]] Intents let_go(const GameKey& key, const scene::Scene& scene);
    [[nodiscard]] Intents let_all_go(const scene::Scene& scene);
    void clear() { keys_.clear(); }

    /// In real time, once a frame.
    [[nodiscard]] Intents repeats(const scene::Scene& scene) const;
    /// When play resumes: what brings the game into line with the keys as they are now.
    [[nodiscard]] Intents restate(const scene::Scene& scene) const;

private:
    std::vector<GameKey> keys_;  // Oldest first.
};

}  // namespace parlour::desktop
