#pragma once

#include <deque>

#include <QTimer>

#include "coach/response.h"
#include "desktop/window/page.h"
#include "desktop/window/stage.h"
#include "games/catalog.h"

namespace parlour::desktop {

class ExercisePanel;
class PositionBoard;

/// What a lesson and a puzzle share: the board, the panel, and moves played out at an easy pace.
class ExercisePage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const GameModel* game() const override { return &game_.model; }
    /// Whether moves are being played out. A press on the board then hurries them on.
    [[nodiscard]] bool playing_out() const { return !beats_.empty(); }

protected:
    using Then = std::function<void()>;

    ExercisePage(Stage& stage, const Game& game, scene::Preferences preferences);

    [[nodiscard]] Stage& stage() const { return stage_; }
    [[nodiscard]] ExercisePanel& panel() const { return *panel_; }
    /// Whether the board waits for the learner.
    [[nodiscard]] bool ready() const;

    /// The learner has made this move, which nothing has checked.
    virtual void take(const std::string& action) = 0;

    /// Drops whatever is being played out. The viewer is the learner, and is to move.
    void begin(const Observation& seen, scene::Items marks = {});
    /// Takes no moves until the next begin() or play_out().
    void hold();
    /// Marks the move, and soon makes it for the learner.
    void demonstrate(const std::string& action);
    /// Shows the moves and the remark, and takes a wrong move back. `then` follows a right one.
    void play_out(const coach::Response& response, const Then& then);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Beat {
        Duration wait;
        Then happen;
    };

    void after(Duration wait, Then happen);
    void next_beat();
    void show_move(Observation seen);
    void wait_for_move();
    void refuse(const Message& reason);
    [[nodiscard]] scene::Items marks_for(const std::string& action, bool good) const;

    Stage& stage_;
    const Game& game_;
    PositionBoard* board_;
    ExercisePanel* panel_;
    Observation seen_;    // Where the learner has to move, and a wrong move returns to.
    scene::Items marks_;  // They stand until the learner has done something right.
    std::deque<Beat> beats_;
    QTimer pace_;
};

}  // namespace parlour::desktop
