#include "desktop/board/timeline.h"

#include "scene/blend.h"

namespace parlour::desktop {
namespace {

constexpr Duration glide_time{220};

}  // namespace

Timeline::Timeline() {
    progress_.setStartValue(0.0);
    progress_.setEndValue(1.0);
    connect(&progress_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        blended_ = scene::blend(from_, scene_.items, value.toDouble());
        emit moved();
    });
    connect(&progress_, &QVariantAnimation::finished, this, &Timeline::reach_next);
}

void Timeline::play(Transition transition) {
    // Frames that are running are seen out, and lead on to the newer end.
    const bool queues = transition.glides && in_frames();
    if (queues) {
        waiting_.pop_back();
    } else {
        waiting_.clear();
    }
    const std::size_t first = waiting_.size();
    std::ranges::move(transition.frames, std::back_inserter(waiting_));
    waiting_.push_back({std::move(transition.scene), transition.glides ? glide_time : Duration{}});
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
        blended_ = from_;
        progress_.setDuration(std::max(1, static_cast<int>(frame.time.count())));
        progress_.start();
    }
    if (frame.sound) emit heard(*frame.sound);
    if (finale_ && !in_frames()) emit heard(*std::exchange(finale_, std::nullopt));
    emit scene_changed();
    emit moved();
}

}  // namespace parlour::desktop
