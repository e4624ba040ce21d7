#include "desktop/study/study_presenter.h"

#include "desktop/play/frame_interval.h"
#include "store/system.h"

namespace parlour::desktop {
namespace {

constexpr int ticks_in_a_step = ticks_per_second / 10;

Duration time_for_a_move(const Record& record) {
    return Duration(record.players.size() == 1 ? 450 : 850);
}

}  // namespace

StudyPresenter::StudyPresenter(Record record)
    : game_(find_game(record.game->id)), replay_(std::move(record)), analysis_(replay_) {
    connect(&analysis_, &Analysis::changed, this, &StudyPresenter::tell_change);
    connect(&analysis_, &Analysis::failed, this, &StudyPresenter::refused);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(real_time() ? frame_interval() : time_for_a_move(replay_.record()));
    connect(&timer_, &QTimer::timeout, this, &StudyPresenter::play_on);
}

void StudyPresenter::start() {
    // Of a lost puzzle, the question is its last move.
    const auto outcome = replay_.observe().outcome;
    const bool lost_alone =
        analysis_.can_review() && players().size() == 1 && outcome && outcome->winners.empty();
    if (outcome && !lost_alone) replay_.seek(0);
    emit line_changed();
    emit moved(Motion::cut);
    set_playing(real_time() && outcome);
    analysis_.start_review();
}

Observation StudyPresenter::seen() const {
    const bool has_mover = replay_.allows_trying() && !replay_.now().over();
    return replay_.observe(has_mover ? replay_.now().to_move().first() : spectator);
}

Message StudyPresenter::place_text() const {
    if (!real_time()) return say("Move {0} of {1}", replay_.position(), replay_.length());
    return say("{0} of {1}", clock_text(duration_of_ticks(replay_.position())),
               clock_text(duration_of_ticks(replay_.length())));
}

// The coach

bool StudyPresenter::has_notes() const {
    if (real_time()) return false;
    const MoveTree& tree = replay_.record().tree;
    for (NodeId node = 0; node < tree.size(); ++node) {
        if (!tree.step(node).comment.empty()) return true;
    }
    return analysis_.can_review() || analysis_.has_outlooks();
}

void StudyPresenter::toggle_review() {
    if (analysis_.phase() == Analysis::Phase::running) {
        analysis_.stop_review();
    } else {
        analysis_.start_review();
    }
}

const coach::ReviewedMove* StudyPresenter::judged_move(int position) const {
    const auto* move = position <= replay_.shared_length() ? analysis_.move_to(position) : nullptr;
    return move != nullptr && move->judged ? move : nullptr;
}

bool StudyPresenter::wants_outlook() const {
    if (!analysis_.has_outlooks() || replay_.now().over() || playing()) return false;
    if (replay_.position() > replay_.shared_length()) return true;
    return replay_.position() >= analysis_.length() && !is_fault(judged_move(place_of_move()));
}

const coach::Outlook* StudyPresenter::outlook() const {
    return wants_outlook() ? analysis_.outlook_at(replay_.last_node()) : nullptr;
}

std::vector<std::string> StudyPresenter::best_line() const {
    // Later passes may clear a move while its line is on show.
    const auto* move = judged_move(place_of_move());
    if (is_fault(move) || (move && looks_back_)) return move->line;
    return outlook() ? outlook()->line : std::vector<std::string>{};
}

void StudyPresenter::toggle_line() {
    if (shows_line_) return seek(place_of_move());
    if (best_line().empty()) return;
    halt();
    shows_line_ = true;
    looks_back_ = is_fault(judged_move(replay_.position()));
    if (looks_back_) {
        replay_.seek(replay_.position() - 1);
        emit moved(Motion::glide);
    }
    tell_change();
}

void StudyPresenter::tell_change() {
    if (wants_outlook()) {
        analysis_.ask_outlook(replay_);
    } else {
        analysis_.drop_question();
    }
    emit changed();
}

// Getting about

void StudyPresenter::change(const std::function<void()>& action) {
    const int from = replay_.position();
    const NodeId node = replay_.node_at(from);
    const NodeId end = replay_.line_end();
    shows_line_ = looks_back_ = false;
    action();
    const int to = replay_.position();
    if (end != replay_.line_end()) emit line_changed();
    if (real_time() || std::abs(to - from) > 1) {
        emit moved(Motion::cut);
    } else if (to > from && replay_.node_at(from) == node) {
        emit moved(Motion::animate);
    } else if (to != from || end != replay_.line_end()) {
        emit moved(Motion::glide);
    }
    tell_change();
}

void StudyPresenter::seek(int position) {
    halt();
    change([&] { replay_.seek(position); });
}

void StudyPresenter::step(int count) {
    seek(replay_.position() + count * (real_time() ? ticks_in_a_step : 1));
}

void StudyPresenter::take_branch(NodeId node) {
    halt();
    change([&] {
        replay_.follow(node);
        replay_.seek(replay_.position() + 1);
    });
}

void StudyPresenter::turn(int count) {
    const auto branches = replay_.branches_at(replay_.position());
    if (branches.empty()) return;
    const auto size = std::ssize(branches);
    const auto followed = std::ranges::find_if(branches, &Replay::Branch::followed);
    const auto next = followed == branches.end() ? 0 : followed - branches.begin() + count;
    halt();
    change([&] { replay_.follow(branches[(next % size + size) % size].node); });
}

void StudyPresenter::return_to_game() {
    halt();
    change([&] { replay_.leave_variation(); });
}

void StudyPresenter::seek_in_game(int position) {
    halt();
    change([&] {
        replay_.leave_variation();
        replay_.seek(position);
    });
}

void StudyPresenter::try_move(const std::string& action) {
    halt();
    change([&] {
        try {
            replay_.try_move(action);
        } catch (const Error& error) {
            emit refused(error.message());
        }
    });
}

// Playing through

void StudyPresenter::halt() {
    timer_.stop();
    pacer_.reset();
}

void StudyPresenter::set_playing(bool playing) {
    halt();
    if (playing && replay_.length() > 0) {
        const bool rewinds = replay_.position() == replay_.length();
        if (rewinds) seek(0);
        if (real_time()) pacer_.emplace(steady_clock()).set_running(true);
        timer_.start();
        if (!rewinds) play_on();
    }
    tell_change();
}

void StudyPresenter::set_held(bool held) {
    if (std::exchange(held_, held) && !held && playing()) timer_.start();
}

void StudyPresenter::play_on() {
    if (held_) return;
    shows_line_ = looks_back_ = false;
    replay_.seek(replay_.position() + (real_time() ? pacer_->take_due() : 1));
    if (replay_.position() == replay_.length()) halt();
    emit moved(pacer_ ? Motion::run : Motion::animate);
    tell_change();
}

}  // namespace parlour::desktop
