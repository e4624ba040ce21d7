#include "table/history.h"

#include <algorithm>

#include "core/text.h"

namespace parlour {
namespace {

void retake(Standing& standing, const MoveTree& tree, NodeId node) {
    try {
        standing.retake(tree.step(node));
    } catch (const Error& error) {
        throw Error(say("step {0}, {1}: {2}", node, quote(tree.step(node).text), error.message()));
    }
}

bool same_choice(const Step& one, const Step& other) {
    return one.kind == other.kind && one.seat == other.seat && one.text == other.text &&
           one.repeat == other.repeat && one.deal == other.deal;
}

/// Recurses only into the smaller branches, so that few standings are alive at once.
void check_below(Standing standing, const MoveTree& tree, NodeId node,
                 const std::vector<int>& weights) {
    while (!tree.children(node).empty()) {
        const auto& children = tree.children(node);
        node = std::ranges::max(children, {}, [&](NodeId child) { return weights[child]; });
        for (const NodeId child : children) {
            if (child == node) continue;
            Standing branch = standing;
            retake(branch, tree, child);
            check_below(std::move(branch), tree, child, weights);
        }
        retake(standing, tree, node);
    }
}

}  // namespace

History::History(Record record)
    : record_(std::move(record)), line_(record_.tree.path_to(record_.tip)), now_(record_) {
    const auto current = std::ranges::find(line_, record_.current);
    if (record_.current == MoveTree::root) return;
    if (current == line_.end()) throw Error(say("the current step is not on the current line"));
    retake_until(static_cast<int>(current - line_.begin()) + 1);
}

void History::take(Step step) {
    step = now_.take(std::move(step));
    Step& latest = record_.tree.step(record_.current);
    const bool extends_run = step.text == tick_action && latest.text == tick_action &&
                             record_.tree.children(record_.current).empty();
    if (extends_run) {
        ++latest.repeat;
    } else {
        descend(std::move(step));
    }
}

void History::descend(Step step) {
    MoveTree& tree = record_.tree;
    const auto& children = tree.children(record_.current);
    const auto known = std::ranges::find_if(
        children, [&](NodeId child) { return same_choice(tree.step(child), step); });
    if (known == children.end()) {
        record_.current = tree.add(record_.current, std::move(step));
    } else {
        record_.current = *known;
        tree.step(*known).thought = step.thought;
    }
    if (depth_ == length() || line_[depth_] != record_.current) {
        line_.resize(depth_);
        line_.push_back(record_.current);
        record_.tip = record_.current;
    }
    ++depth_;
}

void History::go_to(int depth) {
    if (depth < depth_) {
        now_ = Standing(record_);
        depth_ = 0;
    }
    retake_until(depth);
    record_.current = depth == 0 ? MoveTree::root : line_[depth - 1];
}

void History::retake_until(int depth) {
    for (; depth_ < depth; ++depth_) retake(now_, record_.tree, line_[depth_]);
}

bool is_under_way(const Record& record) {
    for (NodeId node = 1; node < record.tree.size(); ++node) {
        if (record.players[record.tree.step(node).seat].is_person()) {
            return !History(record).now().over();
        }
    }
    return false;
}

void check_every_line(const Record& record) {
    const MoveTree& tree = record.tree;
    std::vector<int> weights(tree.size(), 1);
    for (NodeId node = tree.size() - 1; node > MoveTree::root; --node) {
        weights[tree.parent(node)] += weights[node];
    }
    check_below(Standing(record), tree, MoveTree::root, weights);
}

}  // namespace parlour
