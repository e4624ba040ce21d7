#include "scene/stills.h"

#include <algorithm>

namespace parlour::scene {
namespace {

constexpr Duration time_to_read{900};
constexpr Duration dwelling{600};

}  // namespace

std::vector<Frame> stills(std::vector<Frame> frames, const Scene& end) {
    std::vector<Frame> kept;
    std::optional<Sound> sound;
    bool dwells = false;
    for (auto frame = frames.begin(); frame != frames.end(); ++frame) {
        if (frame->sound) sound = frame->sound;
        dwells = dwells || frame->time >= dwelling;
        // A passage is the frames that share a prompt, and its last shows what came of it.
        const Message& words = frame->scene.prompt;
        if (frame + 1 != frames.end() && frame[1].scene.prompt == words) continue;
        if (dwells || (!words.empty() && words != end.prompt))
            kept.push_back({std::move(frame->scene), time_to_read, sound});
        sound.reset();
        dwells = false;
    }
    return kept;
}

}  // namespace parlour::scene
