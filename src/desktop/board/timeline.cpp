#include "desktop/board/timeline.h"

#include "desktop/look/appearance.h"
#include "scene/blend.h"
#include "scene/stills.h"

namespace parlour::desktop {
namespace {

constexpr Duration glide_time{220};
constexpr double first_frame_share = 1.0 / 14;

bool reduced_motion() {
    return current_appearance().reduced_motion;
}

/// Leaves only the pictures that tell something. If there are none, the move is still heard.
void reduce(Transition& transition) {
    for (const scene::Frame& frame : transition.frames) {
        if (!transition.sound) transition.sound = frame.sound;
    }
    transition.frames = scene::stills(std::move(transition.frames), transition.scene);
}

}  // namespace

Timeline::Timeline() {
    // A frame in, so that the very first picture after a click shows a change.
    progress_.setStartValue(first_frame_share);
    progress_.setEndValue(1.0);
    connect(&progress_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (reduced_motion()) return;
        blended_ = scene::blend(from_, scene_.items, value.toDouble());
        emit moved();
    });
    connect(&progress_, &QVariantAnimation::finished, this, &Timeline::reach_next);
}

void Timeline::play(Transition transition) {
    if (reduced_motion()) reduce(transition);
    const bool glides = transition.glides && !reduced_motion();
    // Frames that are running are seen out, and lead on to the newer end.
    const bool queues = transition.glides && in_frames();
    if (queues) {
        waiting_.pop_back();
    } else {
        waiting_.clear();
    }
    const std::size_t first = waiting_.size();
    std::ranges::move(transition.frames, std::back_inserter(waiting_));
    waiting_.push_back({std::move(transition.scene), glides ? glide_time : Duration{}});
    if (transition.sound) waiting_[first].sound = transition.sound;
    finale_ = transition.finale;
    if (!queues) reach_next();
}

void Timeline::skip() {
    if (in_frames()) play({.scene = std::move(waiting_.back().scene), .glides = false});
}

void Timeline::reach_next() {
    if (waiting_.empty()) return;
    scene::Frame frame = std::move(waiting_.front());
    waiting_.pop_front();
    reach(std::move(frame));
}

void Timeline::reach(scene::Frame frame) {
    const bool takes_time = frame.time > Duration{} || in_frames();
    // In mid-glide an item can be there twice, in its old look and its new, so start from the end.
    from_ = std::move(scene_.items);
    scene_ = std::move(frame.scene);
    progress_.stop();
    if (takes_time) {
        blended_ =
            reduced_motion() ? scene_.items : scene::blend(from_, scene_.items, first_frame_share);
        progress_.setDuration(std::max(1, static_cast<int>(frame.time.count())));
        progress_.start();
    }
    if (frame.sound) emit heard(*frame.sound);
    if (finale_ && !in_frames()) emit heard(*std::exchange(finale_, std::nullopt));
    emit scene_changed();
    emit moved();
}

}  // namespace parlour::desktop
