#include "coach/review/review.h"

#include <algorithm>
#include <ranges>

#include "coach/review/examiner.h"
#include "coach/review/verdicts.h"

namespace parlour::coach {
namespace {

// When each pass ends at the latest, as a share of the time. What one leaves, the next may use.
constexpr double end_of_glance = 0.1;
constexpr double end_of_proofs = 0.65;
constexpr double end_of_search = 0.72;
constexpr double end_of_second_look = 0.95;
/// The share of the time that one search may take, so that a short game has a short review.
constexpr double longest_glance = 0.002;
constexpr double longest_search = 0.015;
constexpr double longest_second_look = 0.03;
constexpr double longest_explanation = 0.003;

/// The moves that seem worst get a second look, since they are what the player will read about.
constexpr int most_suspects = 12;
constexpr double least_suspicion = 0.04;
constexpr Duration between_reports{150};

/// Shares the time out among the passes over a game.
class Passes {
public:
    Passes(const Record& record, const ReviewRequest& request)
        : request_(request),
          started_(request.clock()),
          notes_(record, request.skipped_moves),
          examiner_(*record.game, request, notes_) {}

    Review run() {
        glance();
        if (!notes_.solo) {
            if (examiner_.can_prove()) prove();
            search(unsettled(), end_of_search, longest_search, 2);
            search(suspects(), end_of_second_look, longest_second_look, 3);
            explain();
        }
        if (!stopped()) progress_ = 1;
        Review review = so_far();
        if (request_.report) request_.report(review);
        return review;
    }

private:
    using Moves = std::vector<NotedMove*>;

    [[nodiscard]] bool stopped() const { return request_.stop.stop_requested(); }
    [[nodiscard]] Duration share(double part) const {
        return std::chrono::duration_cast<Duration>(request_.budget.time * part);
    }
    [[nodiscard]] Duration time_until(double end) const {
        return share(end) - (request_.clock() - started_);
    }
    [[nodiscard]] Duration time_for_each(std::ptrdiff_t questions, double end,
                                         double longest) const {
        return std::min(time_until(end) / questions, share(longest));
    }

    Review so_far() {
        notes_.spread_proofs();
        Review review = sum_up(notes_);
        review.progress = progress_;
        return review;
    }

    /// Notes that one more of the `left` steps towards `end` is done.
    void advance(double end, std::ptrdiff_t left) {
        progress_ += (end - progress_) / static_cast<double>(left);
        if (!request_.report || request_.clock() < next_report_) return;
        request_.report(so_far());
        next_report_ = request_.clock() + between_reports;
    }

    /// Every move gets this much, however late it is.
    void glance() {
        // A solo game has no later pass.
        const double end = notes_.solo ? end_of_second_look : end_of_glance;
        const double longest = notes_.solo ? longest_second_look : longest_glance;
        for (NotedMove& move : notes_.moves) {
            const auto left = std::ssize(notes_.moves) - notes_.examined;
            if (!examiner_.examine(move, time_for_each(2 * left, end, longest))) return;
            ++notes_.examined;
            advance(end, left);
        }
    }

    /// From the end, where it is easiest. Each failure in a row halves the patience.
    void prove() {
        constexpr int most_halvings = 16;
        int halvings = 1;
        auto left = std::ssize(notes_.stages);
        for (Stage& stage : notes_.stages | std::views::reverse) {
            if (stopped()) return;
            const Duration time = time_until(end_of_proofs) / (1 << halvings);
            halvings = examiner_.prove(stage, time) ? 1 : std::min(halvings + 1, most_halvings);
            advance(end_of_proofs / 2, left--);
        }
    }

    void search(const Moves& moves, double end, double longest, int questions_a_move) {
        auto left = std::ssize(moves);
        for (NotedMove* move : moves) {
            const Duration time = time_for_each(questions_a_move * left, end, longest);
            if (time <= Duration::zero() || stopped() || !examiner_.examine(*move, time)) return;
            advance(end, left--);
        }
    }

    void explain() {
        const Moves flagged = moves_where([this](const NotedMove& move) {
            return judge(notes_, move).verdict >= Verdict::inaccuracy;
        });
        auto left = std::ssize(flagged);
        for (NotedMove* move : flagged) {
            if (stopped()) return;
            const Duration time =
                time_for_each(Examiner::line_length * left, 1, longest_explanation);
            examiner_.explain(*move, judge(notes_, *move).best, time);
            advance(1, 1 + left--);
        }
    }

    Moves moves_where(const std::function<bool(const NotedMove&)>& wanted) {
        notes_.spread_proofs();
        Moves moves;
        for (NotedMove& move : notes_.moves | std::views::take(notes_.examined)) {
            if (wanted(move)) moves.push_back(&move);
        }
        return moves;
    }

    Moves unsettled() {
        return moves_where([this](const NotedMove& move) { return !notes_.is_settled(move); });
    }

    Moves suspects() {
        Moves moves = moves_where([this](const NotedMove& move) {
            return !notes_.is_settled(move) && move.comparison.gain >= least_suspicion;
        });
        std::ranges::stable_sort(moves, std::greater(),
                                 [](const NotedMove* move) { return move->comparison.gain; });
        moves.resize(std::min<std::size_t>(moves.size(), most_suspects));
        std::ranges::sort(moves);
        return moves;
    }

    const ReviewRequest& request_;
    Duration started_;
    Notes notes_;
    Examiner examiner_;
    double progress_ = 0;
    Duration next_report_{};
};

}  // namespace

Refusal can_review(const Record& record) {
    const GameModel& game = *record.game;
    if (game.pace == Pace::real_time) {
        return say("{0} runs in real time, so it has no moves to judge", game.name);
    }
    if (game.pace == Pace::secret_turns) {
        return say("in {0} both sides choose in secret, so no choice is the best", game.name);
    }
    if (record.start.seat_count > 2) {
        return say("a review needs a game for two, and this one has {0} seats",
                   record.start.seat_count);
    }
    if (game.appraise == nullptr) {
        return say("{0} has no winning chances that a search could weigh, so it cannot be reviewed",
                   game.name);
    }
    const auto moves = std::ranges::count_if(record.tree.path_to(record.tip), [&](NodeId node) {
        return record.tree.step(node).kind == Step::Kind::action;
    });
    if (moves == 0) return say("no move has been played, so there is nothing to review");
    if (moves > most_reviewed_moves) {
        return say("a review takes at most {0} moves, and this game has {1}", most_reviewed_moves,
                   moves);
    }
    return allowed;
}

Review review(const Record& record, const ReviewRequest& request) {
    if (auto refusal = can_review(record)) throw Error(std::move(*refusal));
    return Passes(record, request).run();
}

}  // namespace parlour::coach
