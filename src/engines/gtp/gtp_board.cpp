#include "engines/gtp/gtp_board.h"

#include <algorithm>

#include "engines/transcript.h"

namespace parlour::engines {
namespace {

bool is_in_count(const Standing& standing) {
    const auto legal = standing.state().legal_actions(standing.to_move().first());
    return std::ranges::find(*legal, "accept") != legal->end();
}

void act(Standing& standing, std::string_view action) {
    standing.take({.seat = standing.to_move().first(), .text = std::string(action)});
}

/// Returns the steps that it took.
std::vector<Step> give_turn(Standing& standing, Seat seat) {
    if (standing.over()) return {};
    if (standing.to_move().contains(seat) && !is_in_count(standing)) return {};
    return {standing.take({.kind = Step::Kind::edit, .text = turn_edit(seat)})};
}

}  // namespace

GtpBoard::GtpBoard(const GameModel& game, const Options& options)
    : blank_(new_record(game, options, 0)), now_(blank_) {}

GtpBoard::GtpBoard(const Record& record, int before_move)
    : blank_(restarted(record)), now_(blank_) {
    std::size_t kept = 0;  // The count and the result are dropped, so that play can go on.
    for (const NodeId node : record.tree.path_to(record.current)) {
        const Step& step = record.tree.step(node);
        if (is_move(step)) {
            if (std::ssize(steps_before_moves_) + 1 >= before_move) break;
            steps_before_moves_.push_back(steps_.size());
        }
        steps_.push_back(step);
        if (is_move(step) || step.kind == Step::Kind::edit) kept = steps_.size();
    }
    steps_.resize(kept);
    replay();
}

void GtpBoard::change(const Setting& setting) {
    Settings settings = options().settings();
    settings.push_back(setting);
    blank_.start.options = blank_.game->options.resolve_nearest(settings);
    replay();
}

void GtpBoard::clear() {
    steps_.clear();
    steps_before_moves_.clear();
    replay();
}

void GtpBoard::set_up(const std::string& edit) {
    steps_.push_back(now_.take({.kind = Step::Kind::edit, .text = edit}));
    steps_before_moves_.clear();
}

void GtpBoard::play(Seat seat, const std::string& move) {
    if (now_.over() && move == pass_action) return;
    if (steps_.size() >= most_steps) throw Error(say("the game is too long"));
    Standing next = now_;
    std::vector<Step> steps = give_turn(next, seat);
    steps.push_back(next.take({.seat = seat, .text = move}));
    steps_before_moves_.push_back(steps_.size());
    steps_.insert(steps_.end(), steps.begin(), steps.end());
    now_ = std::move(next);
}

bool GtpBoard::undo() {
    if (steps_before_moves_.empty()) return false;
    steps_.resize(steps_before_moves_.back());
    steps_before_moves_.pop_back();
    replay();
    return true;
}

Standing GtpBoard::with_turn(Seat seat) const {
    Standing standing = now_;
    give_turn(standing, seat);
    return standing;
}

Standing GtpBoard::counted() const {
    Standing standing = now_;
    if (blank_.game->id != "go") return standing;
    while (!is_in_count(standing)) act(standing, pass_action);
    while (!standing.over()) act(standing, "accept");
    return standing;
}

void GtpBoard::replay() {
    now_ = Standing(blank_);
    for (const Step& step : steps_) now_.retake(step);
}

}  // namespace parlour::engines
