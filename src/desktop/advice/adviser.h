#pragma once

#include <QPointer>

#include "desktop/advice/advice.h"
#include "desktop/advice/overlay_switches.h"
#include "desktop/advice/overlay_work.h"
#include "desktop/window/stage.h"
#include "desktop/work/errand.h"
#include "store/thread_worker.h"

namespace parlour::desktop {

class GameScreen;
class HintCard;
class ThreatCard;

/// Hints and overlays for the game that is being played. Each is worked out on another thread, and
/// lasts as long as the Situation that it is about.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// It answers `hint`, and adds the overlays to `menu`.
    Adviser(Stage& stage, GameScreen& screen, QAction& hint, QMenu& menu);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Layer {
        Errand errand;
        scene::Items marks;
    };

    void follow_game();
    void meet(Presenter& presenter);
    void enter(std::optional<Situation> situation);

    void ask_for_hint();
    void show_advice(const Advice& advice);
    void point_to(const Advice& advice);
    void renew(OverlayKind kind);
    [[nodiscard]] std::function<Overlay(const std::stop_token&)> work_for(OverlayKind kind) const;
    void show_overlay(OverlayKind kind, const Overlay& overlay);

    /// It must come before any help is seen, so that no crash lets the game into the top ten.
    void own_up_to_help();
    void show_marks();
    [[nodiscard]] Errand overlay_errand();

    Stage& stage_;
    GameScreen& screen_;
    HintCard* hint_card_;
    ThreatCard* threat_card_;
    OverlaySwitches switches_;
    QPointer<Presenter> presenter_;
    std::optional<Situation> situation_;
    std::optional<Advice> advice_;
    ThreadWorker worker_;  // Before the errands, which tell it to stop as they go.
    Errand hint_errand_;
    std::array<Layer, overlay_kinds.size()> layers_;
};

}  // namespace parlour::desktop
