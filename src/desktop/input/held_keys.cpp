#include "desktop/input/held_keys.h"

#include <ranges>

namespace parlour::desktop {

using scene::KeyBinding;
using scene::Scene;

void HeldKeys::hold(const GameKey& key) {
    std::erase_if(keys_, [&](const GameKey& held) { return held.identity == key.identity; });
    keys_.push_back(key);
}

HeldKeys::Intents HeldKeys::let_go(const GameKey& key, const Scene& scene) {
    const auto found = std::ranges::find(keys_, key.identity, &GameKey::identity);
    if (found == keys_.end()) return {};
    const KeyBinding* released = found->binding_in(scene);
    keys_.erase(found);
    if (!released || !released->release) return {};
    for (const GameKey& held : std::views::reverse(keys_)) {
        const KeyBinding* binding = held.binding_in(scene);
        if (binding && binding->release) return {binding->intent};
    }
    return {released->release};
}

HeldKeys::Intents HeldKeys::let_all_go(const Scene& scene) {
    if (keys_.empty()) return {};
    keys_.clear();
    return restate(scene);
}

HeldKeys::Intents HeldKeys::repeats(const Scene& scene) const {
    Intents intents;
    for (const GameKey& key : keys_) {
        const KeyBinding* binding = key.binding_in(scene);
        if (binding && binding->repeats_now) intents.push_back(binding->intent);
    }
    return intents;
}

HeldKeys::Intents HeldKeys::restate(const Scene& scene) const {
    Intents intents;
    for (const KeyBinding& binding : scene.keys) {
        if (binding.release) intents = {binding.release};
    }
    for (const GameKey& key : keys_) {
        if (const KeyBinding* binding = key.binding_in(scene)) intents.push_back(binding->intent);
    }
    return intents;
}

}  // namespace parlour::desktop
