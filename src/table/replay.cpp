#include "table/replay.h"

#include <algorithm>

namespace parlour {
namespace {

constexpr int most_bookmarks = 200;
constexpr int least_between_bookmarks = 16;

int common_steps(const std::vector<NodeId>& one, const std::vector<NodeId>& other) {
    return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

}  // namespace

Replay::Replay(Record record)
    : record_(std::move(record)),
      own_line_(record_.tree.path_to(record_.current)),
      here_{Standing(record_)},
      bookmarks_{here_} {
    set_line(own_line_);
    seek(length());
    guards_secrets_ = !now().over() && now().state().keeps_secrets();
    if (guards_secrets_) {
        // Steps that were undone would show what is still hidden.
        sealed_count_ = now().state().sealed_count();
    } else {
        own_line_ = record_.tree.path_to(record_.tip);
        set_line(own_line_);
    }
}

// Along the line

int Replay::weight_of(const Step& step) const {
    if (real_time()) return step.text == tick_action ? step.repeat : 0;
    return is_silent(step) || step.kind == Step::Kind::length_cap ? 0 : 1;
}

/// Those that are taken in full at `position`.
int Replay::steps_until(int position) const {
    return static_cast<int>(std::ranges::upper_bound(ends_, position) - ends_.begin());
}

const Replay::Place& Replay::bookmark_before(int position) const {
    return *std::prev(std::ranges::upper_bound(bookmarks_, position, {}, &Place::position));
}

Standing Replay::standing_at(int position) const {
    Place place = bookmark_before(position);
    advance(place, position);
    return std::move(place.standing);
}

void Replay::seek(int position) {
    position = std::clamp(position, 0, length());
    const Place& nearest = bookmark_before(position);
    if (position < here_.position || nearest.position > here_.position) here_ = nearest;

    const int stride = std::max(least_between_bookmarks, length() / most_bookmarks);
    while (bookmarks_.back().position + stride <= position) {
        advance(here_, std::max(here_.position, bookmarks_.back().position + stride));
        bookmarks_.push_back(here_);
    }
    advance(here_, position);
}

void Replay::advance(Place& place, int position) const {
    for (; place.steps_taken < std::ssize(line_); ++place.steps_taken) {
        const Step& step = record_.tree.step(line_[place.steps_taken]);
        const int end = ends_[place.steps_taken];
        const int reached = std::min(end, position);
        if (real_time() && weight_of(step) > 0) {
            place.standing.retake(
                {.seat = step.seat, .text = step.text, .repeat = reached - place.position});
        } else if (reached == end) {
            place.standing.retake(step);
        }
        place.position = reached;
        if (reached < end) return;
    }
}

NodeId Replay::last_node() const {
    return here_.steps_taken == 0 ? MoveTree::root : line_[here_.steps_taken - 1];
}

std::vector<NodeId> Replay::nodes_here() const {
    std::vector<NodeId> nodes;
    if (position() == 0) nodes.push_back(MoveTree::root);
    nodes.insert(nodes.end(), line_.begin() + steps_until(position() - 1),
                 line_.begin() + here_.steps_taken);
    return nodes;
}

NodeId Replay::node_at(int position) const {
    return position == 0 ? MoveTree::root : line_.at(steps_until(position - 1));
}

ListedMove Replay::move_at(int position) const {
    const Step& step = record_.tree.step(node_at(position));
    return {step.seat, position > length() - sealed_count_ ? say("sealed") : step_text(step)};
}

// Variations

/// The first moves below `node`, or the last node of a line that has none.
std::vector<NodeId> Replay::next_moves(NodeId node) const {
    const MoveTree& tree = record_.tree;
    std::vector<NodeId> found;
    std::vector<NodeId> waiting(tree.children(node).rbegin(), tree.children(node).rend());
    while (!waiting.empty()) {
        node = waiting.back();
        waiting.pop_back();
        const auto& children = tree.children(node);
        if (weight_of(tree.step(node)) > 0 || children.empty()) {
            found.push_back(node);
        } else {
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        }
    }
    return found;
}

std::vector<Replay::Branch> Replay::branches_at(int position) const {
    if (real_time() || guards_secrets_) return {};
    const NodeId followed = position < length() ? node_at(position + 1) : line_end();
    std::vector<Branch> branches;
    for (const NodeId node : next_moves(node_at(position))) {
        const Step& step = record_.tree.step(node);
        branches.push_back({node, {step.seat, step_text(step)}, node == followed});
    }
    if (branches.size() == 1 && branches.front().followed) return {};
    return branches;
}

void Replay::follow(NodeId node) {
    const auto passes = [node](const std::vector<NodeId>& line) {
        return std::ranges::binary_search(line, node);
    };
    if (passes(line_)) return;
    if (passes(own_line_)) return leave_variation();
    const MoveTree& tree = record_.tree;
    while (!tree.children(node).empty()) node = tree.children(node).front();
    set_line(tree.path_to(node));
}

void Replay::set_line(std::vector<NodeId> line) {
    const int kept = common_steps(line_, line);
    line_ = std::move(line);
    ends_.clear();
    for (const NodeId node : line_) ends_.push_back(length() + weight_of(record_.tree.step(node)));
    const auto position_after = [this](int steps) { return steps == 0 ? 0 : ends_[steps - 1]; };
    shared_length_ = position_after(common_steps(line_, own_line_));

    const int position = std::min(here_.position, position_after(kept));
    while (bookmarks_.back().steps_taken > kept) bookmarks_.pop_back();
    if (here_.steps_taken > kept) here_ = bookmarks_.back();
    seek(position);
}

bool Replay::allows_trying() const {
    return record_.game->pace == Pace::turns && !now().state().keeps_secrets();
}

void Replay::try_move(std::string action) {
    if (!allows_trying()) throw Error(say("moves cannot be tried in this game"));
    if (now().over()) throw Error(say("the game is over"));
    Standing after = now();
    const Seat seat = after.to_move().first();
    const Step step = after.take(
        {.seat = seat, .text = std::move(action), .automatic = after.state().must_pass(seat)});

    MoveTree& tree = record_.tree;
    const std::vector<NodeId> moves = next_moves(node_at(position()));
    const auto known = std::ranges::find_if(moves, [&](NodeId node) {
        const Step& other = tree.step(node);
        return other.kind == step.kind && other.seat == step.seat && other.text == step.text;
    });
    if (known == moves.end() && tree.size() >= most_steps - 1) {
        throw Error(say("a game has more than {0} steps", most_steps));
    }
    const int from = position();
    follow(known == moves.end() ? tree.add(last_node(), step) : *known);
    seek(from + 1);
    if (!now().over() && now().state().must_pass(now().to_move().first())) {
        try_move(std::string(pass_action));
    }
}

Record Replay::record_at(int position) const {
    Record record = record_;
    const int steps = steps_until(position);
    record.current = steps == 0 ? MoveTree::root : line_[steps - 1];
    if (const int ticks = position - (steps == 0 ? 0 : ends_[steps - 1]); ticks > 0) {
        const Step& run = record_.tree.step(line_[steps]);
        record.current =
            record.tree.add(record.current, {.seat = run.seat, .text = run.text, .repeat = ticks});
    }
    record.tip = record.current;
    record.pending_thought = {};
    return record;
}

}  // namespace parlour
