#include "desktop/study/analysis.h"

#include "desktop/work/services.h"
#include "store/system.h"

namespace parlour::desktop {
namespace {

constexpr Duration outlook_time{800};
/// A position that is only passed through is not worth a thread.
constexpr Duration outlook_delay{120};

}  // namespace

Analysis::Analysis(const Replay& replay)
    : game_(replay.record_at(replay.length())),
      can_review_(!coach::can_review(game_)),
      reviewing_(worker_,
                 [this](const Message& reason) {
                     stop_review();
                     emit failed(reason);
                 }),
      looking_(worker_, [this](const Message& reason) { emit failed(reason); }) {
    for (int position = 1; can_review_ && position <= replay.length(); ++position) {
        nodes_.push_back(replay.node_at(position));
    }
    question_timer_.setSingleShot(true);
    question_timer_.setInterval(outlook_delay);
    connect(&question_timer_, &QTimer::timeout, this, &Analysis::put_question);
}

// The review

void Analysis::start_review() {
    if (!can_review_) return;
    phase_ = Phase::running;
    review_.progress = 0;
    reviewing_.start([this, game = game_](const std::stop_token& stop) -> Worker::Reply {
        const auto report = [this, stop](const coach::Review& so_far) {
            LooseWorker::pass_back([this, stop, so_far] {
                if (!stop.stop_requested()) take(so_far);
            });
        };
        return [this, whole = coach::review(game, {.budget = app_budget(coach::review_time),
                                                   .clock = steady_clock(),
                                                   .stop = stop,
                                                   .report = report})] {
            phase_ = Phase::complete;
            take(whole);
        };
    });
    emit changed();
}

void Analysis::stop_review() {
    if (phase_ != Phase::running) return;
    reviewing_.drop();
    phase_ = Phase::stopped;
    emit changed();
}

/// A review that has begun again shows nothing until it knows as much as the one before.
void Analysis::take(coach::Review review) {
    review_.progress = review.progress;
    if (review.moves.size() >= review_.moves.size()) review_ = std::move(review);
    emit changed();
}

int Analysis::position_after(const coach::ReviewedMove& move) const {
    return static_cast<int>(std::ranges::upper_bound(nodes_, move.node) - nodes_.begin());
}

const coach::ReviewedMove* Analysis::move_to(int position) const {
    if (position < 1 || position > length()) return nullptr;
    const NodeId node = nodes_[position - 1];
    const auto found =
        std::ranges::lower_bound(review_.moves, node, {}, &coach::ReviewedMove::node);
    return found != review_.moves.end() && found->node == node ? &*found : nullptr;
}

std::optional<double> Analysis::chances_at(int position) const {
    if (!review_.has_chances) return std::nullopt;
    if (const auto* move = move_to(position)) return move->after;
    if (const auto* next = move_to(position + 1)) return next->before;
    return std::nullopt;
}

int Analysis::count_of(coach::Verdict verdict, Seat seat) const {
    return static_cast<int>(std::ranges::count_if(review_.moves, [&](const auto& move) {
        return move.judged && move.verdict == verdict && move.seat == seat;
    }));
}

// Outlooks

void Analysis::ask_outlook(const Replay& replay) {
    const NodeId node = replay.last_node();
    if (question_ && question_->node == node) return;
    drop_question();
    if (outlooks_.contains(node)) return;
    question_ = {node, replay.now()};
    question_timer_.start();
}

void Analysis::drop_question() {
    question_.reset();
    question_timer_.stop();
    looking_.drop();
}

void Analysis::put_question() {
    looking_.start([this, game = game_.game, asked = *question_](const std::stop_token& stop) {
        return [this, node = asked.node,
                outlook = coach::outlook_of(*game, asked.standing, app_budget(outlook_time),
                                            steady_clock(), stop)] {
            outlooks_[node] = outlook;
            emit changed();
        };
    });
}

const coach::Outlook* Analysis::outlook_at(NodeId node) const {
    const auto found = outlooks_.find(node);
    return found == outlooks_.end() ? nullptr : &found->second;
}

}  // namespace parlour::desktop
