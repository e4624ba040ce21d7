#pragma once

#include <QTimer>

#include "desktop/board/timeline.h"
#include "games/catalog.h"
#include "table/table.h"

namespace parlour::desktop {

/// Stands between one table and the widgets. It holds the interaction: whose eyes the screen is
/// for, their half-built move and the countdown. It makes no widget.
class Presenter : public QObject {
    Q_OBJECT

public:
    enum class Cover { none, paused, hand_over, countdown };

    Presenter(Record record, Worker& worker, scene::Preferences preferences);
    /// For a table that is shared over a network, which must outlive it.
    Presenter(AnyTable& shared, scene::Preferences preferences);
    Presenter(const Presenter&) = delete;
    Presenter& operator=(const Presenter&) = delete;
    ~Presenter() override { table_.stop_listening(listener_); }

    /// Shows the first scene and lets the game run. A real-time game counts down first, or stays
    /// paused if it was left half-way.
    void start();
    /// The same, but for a picture: no countdown, and no ticks.
    void start_still();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const AnyTable& table() const { return table_; }
    /// Null if the table is shared.
    [[nodiscard]] const Table* own_table() const { return own_table_.get(); }
    [[nodiscard]] bool real_time() const { return game_.model.pace == Pace::real_time; }
    [[nodiscard]] Cover cover() const;
    /// The number that Cover::countdown shows.
    [[nodiscard]] int countdown() const { return countdown_; }
    [[nodiscard]] Message status() const;
    /// Why a computer has paused the game; empty if none has. Resuming lets it try again.
    [[nodiscard]] const Message& trouble() const { return trouble_; }
    /// Who would resign or offer a draw now, if anybody could.
    [[nodiscard]] std::optional<Seat> person_at_screen() const;
    /// The person who is to move on an uncovered board, in a game where help is allowed.
    [[nodiscard]] std::optional<Seat> seat_to_advise() const;
    /// For the coach, who keeps to what a seat may see. Null where help is not allowed.
    [[nodiscard]] const Standing* standing() const {
        return own_table_ ? &own_table_->standing() : nullptr;
    }
    /// What the board shows, and how.
    [[nodiscard]] const Observation& seen() const { return drawn_; }
    [[nodiscard]] scene::Context context() const;

    void press(const scene::Intent& intent);
    void drag(scene::Point place);
    /// Several times a second, so that a time limit is enforced.
    void watch_clock() { table_.catch_up(); }
    void pause();
    /// Lifts the pause or the hand-over cover.
    void uncover();
    void toggle_pause() { cover() == Cover::paused ? uncover() : pause(); }
    void undo() { table_.undo(); }
    void resign(Seat seat);
    void offer_draw(Seat seat);
    /// These three need an own_table(). answer_draw() is false if the answer came too late.
    void redo() { own_table_->redo(); }
    bool answer_draw(Seat seat, bool accepts) { return !own_table_->answer_draw(seat, accepts); }
    void mark_helped() { own_table_->mark_helped(); }
    /// Puts a half-built move in front of the viewer.
    void set_draft(std::string draft) { press(scene::draft(std::move(draft))); }
    void set_preferences(scene::Preferences preferences);

signals:
    void scene_ready(const parlour::desktop::Transition& transition);
    /// Something beside the scene may be different.
    void changed();
    void refused(const parlour::Message& reason);
    void noted(const parlour::Message& note);
    /// In real time, just before the ticks that are due.
    void frame_due();
    /// The countdown is over, and the game runs.
    void under_way();
    void heard(parlour::scene::Sound sound);
    /// Before anybody is shown what has happened. `ends` if that has ended the game.
    void save_due(bool ends);
    /// In real time, every few seconds. Play goes on meanwhile.
    void checkpoint_due();
    void ended();

private:
    /// How to get from the scene before. The last two follow the game, and so are heard.
    enum class Motion { cut, glide, animate, run };

    void connect_up();
    [[nodiscard]] Viewer viewer() const;
    [[nodiscard]] bool needs_hand_over() const;
    void carry_out(const scene::Intent& intent, Motion motion);
    void on_event(const TableEvent& event);
    void tell_of(const TableEvent& event);
    void follow_countdown(const TableEvent& event);
    void run_frame();
    void count_down();
    [[nodiscard]] scene::Scene draw(const Observation& seen) const;
    void redraw(Motion motion);

    const Game& game_;
    std::unique_ptr<Table> own_table_;
    AnyTable& table_;
    int listener_ = 0;
    scene::Preferences preferences_;
    std::string draft_;
    Message trouble_;
    std::optional<Seat> uncovered_for_;
    Observation drawn_;  // Where the next animation starts from.
    int countdown_ = 0;
    int ticks_unsaved_ = 0;
    QTimer countdown_timer_;
    QTimer frame_timer_;
};

}  // namespace parlour::desktop
