#pragma once

#include <QTimer>

#include "desktop/study/analysis.h"
#include "games/catalog.h"
#include "table/tick_pacer.h"

namespace parlour::desktop {

/// Stands between one replay, with its analysis, and the widgets of its page. It makes no widget.
class StudyPresenter : public QObject {
    Q_OBJECT

public:
    /// How to get from the position before. The last two follow the game, and so are heard.
    enum class Motion { cut, glide, animate, run };

    explicit StudyPresenter(Record record);

    /// Begins the review, if there can be one. A finished game in real time plays at once.
    void start();

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Players& players() const { return replay_.record().players; }
    [[nodiscard]] bool real_time() const { return game_.model.pace == Pace::real_time; }
    /// With the mover's eyes where moves can be tried, and otherwise with a spectator's.
    [[nodiscard]] Observation seen() const;
    /// In real time: the share of the next tick that has passed.
    [[nodiscard]] double since_tick() const { return pacer_ ? pacer_->since_tick() : 0; }
    /// "Move 3 of 40", or in real time "0:12 of 1:03".
    [[nodiscard]] Message place_text() const;
    [[nodiscard]] bool playing() const { return timer_.isActive(); }

    [[nodiscard]] const Analysis& analysis() const { return analysis_; }
    /// Whether the record or the coach may have anything to say of a move.
    [[nodiscard]] bool has_notes() const;
    /// Cancels the review, or begins it again.
    void toggle_review();
    /// The position after the move in question: the latest, unless its better line is on show.
    [[nodiscard]] int place_of_move() const { return replay_.position() + (looks_back_ ? 1 : 0); }
    /// Null unless the move that leads to `position` of the line has been judged.
    [[nodiscard]] const coach::ReviewedMove* judged_move(int position) const;
    /// Whether the position has an outlook, now or soon, because the review says nothing of it.
    [[nodiscard]] bool wants_outlook() const;
    [[nodiscard]] const coach::Outlook* outlook() const;
    /// In place of a move that is at fault, or else from the outlook. Often empty.
    [[nodiscard]] std::vector<std::string> best_line() const;
    [[nodiscard]] bool shows_line() const { return shows_line_; }
    /// For a move at fault, the board goes back to where the line begins.
    void toggle_line();

    // Each of these stops the playing.
    void seek(int position);
    /// By moves, or in real time by tenths of a second.
    void step(int count);
    /// Goes into one of the replay's branches.
    void take_branch(NodeId node);
    /// Turns the line to the branch that is `count` further on in the list, and stays in place.
    void turn(int count);
    void return_to_game();
    /// `position` is of the game's own line.
    void seek_in_game(int position);
    void try_move(const std::string& action);

    void set_playing(bool playing);
    /// Playing waits while this is set, so that a long animation is seen out.
    void set_held(bool held);

signals:
    void line_changed();
    void moved(parlour::desktop::StudyPresenter::Motion motion);
    /// Something beside the board may be different.
    void changed();
    void refused(const parlour::Message& reason);

private:
    void halt();
    void play_on();
    void tell_change();
    /// Tells of whatever `action` does to the replay.
    void change(const std::function<void()>& action);

    const Game& game_;
    Replay replay_;
    Analysis analysis_;
    bool shows_line_ = false;
    bool looks_back_ = false;
    std::optional<TickPacer> pacer_;
    QTimer timer_;
    bool held_ = false;
};

}  // namespace parlour::desktop
