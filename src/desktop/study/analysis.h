#pragma once

#include <QTimer>

#include "coach/review/outlook.h"
#include "coach/review/review.h"
#include "desktop/work/errand.h"
#include "desktop/work/loose_worker.h"
#include "table/replay.h"

namespace parlour::desktop {

/// What the coach has found out about one replay: the review of the game's own line, and the
/// outlook of positions that this does not cover. It works on other threads, and never waits.
class Analysis : public QObject {
    Q_OBJECT

public:
    enum class Phase { none, running, stopped, complete };

    /// The replay must be on the game's own line.
    explicit Analysis(const Replay& replay);

    [[nodiscard]] bool can_review() const { return can_review_; }
    [[nodiscard]] bool has_outlooks() const { return coach::has_outlooks(game_); }
    [[nodiscard]] Phase phase() const { return phase_; }
    void start_review();
    /// What has been found so far is kept.
    void stop_review();

    [[nodiscard]] const coach::Review& review() const { return review_; }
    /// Of the game's own line, as are the positions below.
    [[nodiscard]] int length() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] int position_after(const coach::ReviewedMove& move) const;
    /// Null if the move that leads to `position` has not been reviewed.
    [[nodiscard]] const coach::ReviewedMove* move_to(int position) const;
    /// The first seat's.
    [[nodiscard]] std::optional<double> chances_at(int position) const;
    [[nodiscard]] int count_of(coach::Verdict verdict, Seat seat) const;

    /// Looks at the replay's position, unless that is known already, in place of any other.
    void ask_outlook(const Replay& replay);
    void drop_question();
    /// Null until it is known.
    [[nodiscard]] const coach::Outlook* outlook_at(NodeId node) const;

signals:
    void changed();
    void failed(const parlour::Message& reason);

private:
    struct Question {
        NodeId node;
        Standing standing;
    };

    void take(coach::Review review);
    void put_question();

    Record game_;
    bool can_review_;
    std::vector<NodeId> nodes_;  // Those that lead to each position from 1, and so ascending.
    Phase phase_ = Phase::none;
    coach::Review review_;
    std::optional<Question> question_;
    std::map<NodeId, coach::Outlook> outlooks_;
    QTimer question_timer_;
    LooseWorker worker_;
    Errand reviewing_;
    Errand looking_;
};

/// An inaccuracy or worse.
[[nodiscard]] inline bool is_fault(const coach::ReviewedMove* move) {
    return move != nullptr && move->verdict >= coach::Verdict::inaccuracy;
}

}  // namespace parlour::desktop
