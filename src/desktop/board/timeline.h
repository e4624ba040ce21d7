#pragma once

#include <deque>

#include <QVariantAnimation>

#include "scene/game_view.h"

namespace parlour::desktop {

/// How the board gets to a new scene.
struct Transition {
    scene::Scene scene;
    std::vector<scene::Frame> frames;  ///< Played first.
    bool glides = true;
    std::optional<scene::Sound> sound;   ///< Heard as it begins.
    std::optional<scene::Sound> finale;  ///< Heard once its frames are over.
};

/// Plays transitions, and knows what is on the board at this instant.
class Timeline : public QObject {
    Q_OBJECT

public:
    Timeline();

    void play(Transition transition);
    /// Jumps to the last scene.
    void skip();

    /// The scene that is shown, or being reached.
    [[nodiscard]] const scene::Scene& scene() const { return scene_; }
    /// The scene where it will come to rest.
    [[nodiscard]] const scene::Scene& last_scene() const {
        return in_frames() ? waiting_.back().scene : scene_;
    }
    [[nodiscard]] const scene::Items& items() const { return gliding() ? blended_ : scene_.items; }
    /// Whether a game's own frames are running, rather than a short glide.
    [[nodiscard]] bool in_frames() const { return !waiting_.empty(); }

signals:
    void scene_changed();
    void moved();
    void heard(parlour::scene::Sound sound);

private:
    [[nodiscard]] bool gliding() const { return progress_.state() == QVariantAnimation::Running; }
    void reach(scene::Frame frame);
    void reach_next();

    scene::Scene scene_;
    scene::Items from_;
    scene::Items blended_;
    std::deque<scene::Frame> waiting_;
    std::optional<scene::Sound> finale_;
    QVariantAnimation progress_;
};

}  // namespace parlour::desktop
