#pragma once

#include "table/record.h"

namespace parlour::coach {

/// How long a whole review takes at most, unless the game is very long.
inline constexpr Duration review_time{15'000};
inline constexpr int most_reviewed_moves = 10'000;

/// From the best to the worst.
enum class Verdict { best, good, inaccuracy, mistake, blunder };

/// "Blunder".
[[nodiscard]] Message verdict_name(Verdict verdict);

/// One action of the record. Chances are the points that the first seat may expect, from 0 to 1.
struct ReviewedMove {
    NodeId node = MoveTree::root;
    Seat seat = 0;
    std::string action;
    /// The same as `action` exactly when the verdict is Verdict::best.
    std::string best;
    /// The play that is expected from the position before the move. It starts with `best`.
    std::vector<std::string> line;
    double before = 0.5;
    double after = 0.5;
    /// How far the mover's chances fall short of those with `best`, from 0 to 1.
    double loss = 0;
    bool exact = false;  ///< Whether `loss` is proved.
    /// False where there was nothing to judge, as with an only move or in Go's count. The verdict
    /// is then Verdict::best.
    bool judged = true;
    Verdict verdict = Verdict::best;
    /// A sentence that the code has checked. Often empty.
    Message remark;
};

/// All that is known so far.
struct Review {
    /// In the order of play. It grows during a quick first pass, and later passes refine it.
    std::vector<ReviewedMove> moves;
    /// The few moves that mattered most, as ascending indexes of `moves`.
    std::vector<int> turning_points;
    /// False in a solo game: it has no graph, and a loss is a risk that was needless.
    bool has_chances = true;
    /// From 0 to 1. It is 1 only once the review is complete.
    double progress = 0;
};

struct ReviewRequest {
    /// Its time is for the whole review.
    Budget budget{.time = review_time};
    Clock clock;
    std::stop_token stop;
    /// Optional. It is called on the reviewing thread, a few times a second and at the end.
    std::function<void(const Review& so_far)> report;
    /// These two are for measuring the coach: whether solvers and books may be used, and how many
    /// of the first moves to leave out.
    bool solves = true;
    int skipped_moves = 0;
};

/// It is quick.
[[nodiscard]] Refusal can_review(const Record& record);

/// Judges each action from the record's start to its tip. When stopped, it soon returns what it
/// has. Throws Error if can_review() refuses, or the record is damaged.
[[nodiscard]] Review review(const Record& record, const ReviewRequest& request);

}  // namespace parlour::coach
