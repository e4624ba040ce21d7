#pragma once

#include "coach/review/notes.h"

namespace parlour::coach {

/// Puts a review's questions to the game's search, solver and tutor, and notes the answers.
/// Each `time` is for one question. An answer that a stop cut short is dropped.
class Examiner {
public:
    Examiner(const GameModel& game, const ReviewRequest& request, Notes& notes);

    /// Sets the move beside the one that a search prefers, in up to three questions. Straight
    /// after the move before it, it takes up to two. It gives false if it was stopped.
    bool examine(NotedMove& move, Duration time);
    [[nodiscard]] bool can_prove() const { return request_.solves && solver_ != nullptr; }
    /// Gives false if the time was not enough.
    bool prove(Stage& stage, Duration time);
    /// Finds the line of the better move and the reason for it, in up to `line_length` questions.
    void explain(NotedMove& move, const std::string& best, Duration time);

    static constexpr int line_length = 5;

private:
    [[nodiscard]] bool stopped() const { return request_.stop.stop_requested(); }
    [[nodiscard]] Thinking thinking_for(Duration time);
    /// For any position. The chances are the first seat's.
    [[nodiscard]] Appraisal appraise(Standing now, Duration time);
    [[nodiscard]] std::optional<Solution> solve(const Standing& now, Duration time);
    [[nodiscard]] Comparison compare(const NotedMove& move, const std::string& best,
                                     const Appraisal& played, Duration time);
    void weigh(NotedMove& move, const Appraisal& before, Duration time);
    void look_for_slip(NotedMove& move, const Appraisal& before, const Appraisal& after);

    const GameModel& game_;
    const ReviewRequest& request_;
    Notes& notes_;
    ReviewSolver solver_;
    Seed questions_ = 0;
    /// The position after the latest move, which the next one starts from.
    int latest_stage_ = -1;
    Appraisal latest_;
};

}  // namespace parlour::coach
