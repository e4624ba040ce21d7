#include "search/rave_tree.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

namespace parlour::search {
namespace {

using Node = RaveTree::Node;

constexpr float even = 0.5F;
/// A new node counts as this many playouts that went as well as its parent's.
constexpr float first_guesses = 8;
/// The child_count of a leaf that is being expanded, or where the game is over.
constexpr std::int16_t claimed = -1;
/// By then RAVE has long settled, and its floats would begin to lose what is added to them.
constexpr int last_rave_visit = 1 << 18;

std::size_t capacity(std::size_t bytes, const Candidates& first_moves) {
    constexpr std::size_t most_indices = std::numeric_limits<int>::max();
    return std::clamp(bytes / sizeof(Node), first_moves.size() + 1, most_indices);
}

void copy_statistics(const Node& from, Node& to) {
    to.rewards.set(from.rewards.get());
    to.visits.set(from.visits.get());
    to.rave_visits.set(from.rave_visits.get());
    to.rave_rewards.set(from.rave_rewards.get());
}

}  // namespace

float Node::mean_reward() const {
    return visits.get() > 0 ? static_cast<float>(rewards.get() / visits.get())
                            : rave_rewards.get() / rave_visits.get();
}

RaveTree::RaveTree(const Candidates& first_moves, std::size_t bytes, TreePolicy policy)
    : policy_(policy), nodes_(capacity(bytes, first_moves)) {
    add_children(root(), first_moves, policy.first_guess);
}

void RaveTree::inherit(const RaveTree& earlier, std::span<const int> moves, Thinking& thinking) {
    const Node* origin = &earlier.nodes_[0];
    for (const int move : moves) {
        origin = earlier.child_for(*origin, move);
        if (origin == nullptr) return;
    }
    // Breadth first, so that what is left out is the least known.
    std::deque<std::pair<const Node*, Node*>> parents;
    for (Node& child : children(root())) {
        const Node* known = earlier.child_for(*origin, child.move);
        if (known == nullptr) continue;
        copy_statistics(*known, child);
        root().visits.add(child.visits.get());
        if (known->child_count > 0) parents.emplace_back(known, &child);
    }
    for (; !parents.empty() && thinking.spend(); parents.pop_front()) {
        const auto [known, copy] = parents.front();
        copy->first_child = allocate(known->child_count);
        if (copy->first_child == 0) return;
        copy->child_count = known->child_count.load();
        Node* child = children(*copy).data();
        for (const Node& known_child : earlier.children(*known)) {
            child->move = known_child.move;
            child->bias = known_child.bias;
            copy_statistics(known_child, *child);
            if (known_child.child_count > 0) parents.emplace_back(&known_child, child);
            ++child;
        }
    }
}

Node* RaveTree::visit_child(const Node& parent) {
    const std::span<Node> choices = children(parent);
    if (choices.empty()) return nullptr;
    const float curiosity =
        policy_.exploration * std::sqrt(std::log(static_cast<float>(parent.visits.get())));
    Node* best = choices.data();
    float best_promise = std::numeric_limits<float>::lowest();
    for (Node& child : choices) {
        const float value = promise(child, curiosity);
        if (value <= best_promise) continue;
        best = &child;
        best_promise = value;
    }
    best->visits.add(1);
    return best;
}

bool RaveTree::claim(Node& leaf) {
    std::int16_t childless = 0;
    return leaf.visits.get() > policy_.ripe_visits && leaf.child_count == childless && !full_ &&
           leaf.child_count.compare_exchange_strong(childless, claimed);
}

void RaveTree::expand(Node& leaf, const Candidates& candidates, bool same_mover) {
    // The playout under way counts as even.
    const float own =
        (static_cast<float>(leaf.rewards.get()) + even) / static_cast<float>(leaf.visits.get());
    if (!candidates.empty()) add_children(leaf, candidates, same_mover ? own : 1 - own);
}

void RaveTree::learn_from_later_moves(const Node& parent, Seat seat, float reward,
                                      std::span<const std::int8_t> first_player) {
    if (parent.visits.get() > last_rave_visit) return;
    for (Node& child : children(parent)) {
        // Arithmetic, because a branch here could not be predicted.
        const auto counts = static_cast<float>(first_player[child.move] == seat);
        child.rave_visits.add_roughly(counts);
        child.rave_rewards.add_roughly(counts * reward);
    }
}

std::vector<Verdict> RaveTree::verdicts() const {
    std::vector<const Node*> ranked;
    for (const Node& child : children(nodes_[0])) ranked.push_back(&child);
    std::ranges::stable_sort(ranked, std::greater{}, [this](const Node* node) {
        return std::pair(node->visits.get(), promise(*node, 0));
    });
    std::vector<Verdict> verdicts;
    verdicts.reserve(ranked.size());
    for (const Node* node : ranked) {
        verdicts.push_back({node->move, node->visits.get(), node->mean_reward()});
    }
    return verdicts;
}

std::span<const Node> RaveTree::children(const Node& parent) const {
    const int count = parent.child_count.load(std::memory_order_acquire);
    if (count <= 0) return {};
    return {&nodes_[parent.first_child], static_cast<std::size_t>(count)};
}

std::span<Node> RaveTree::children(const Node& parent) {
    const std::span<const Node> found = std::as_const(*this).children(parent);
    return {const_cast<Node*>(found.data()), found.size()};
}

const Node* RaveTree::child_for(const Node& parent, int move) const {
    const std::span<const Node> choices = children(parent);
    const auto found = std::ranges::find(choices, move, &Node::move);
    return found == choices.end() ? nullptr : &*found;
}

int RaveTree::allocate(std::size_t count) {
    std::size_t first = used_;
    while (first + count <= nodes_.size()) {
        if (used_.compare_exchange_weak(first, first + count)) return static_cast<int>(first);
    }
    full_ = true;
    return 0;
}

void RaveTree::add_children(Node& leaf, const Candidates& candidates, float guess) {
    leaf.first_child = allocate(candidates.size());
    if (leaf.first_child == 0) return;
    Node* child = &nodes_[leaf.first_child];
    for (const auto& [move, bias] : candidates) {
        child->move = static_cast<std::int16_t>(move);
        child->bias = bias;
        child->rave_visits.set(first_guesses);
        child->rave_rewards.set(first_guesses * guess);
        ++child;
    }
    leaf.child_count.store(static_cast<std::int16_t>(candidates.size()), std::memory_order_release);
}

float RaveTree::promise(const Node& node, float curiosity) const {
    const float rave_visits = node.rave_visits.get();
    if (node.visits.get() == 0) {
        return node.rave_rewards.get() / rave_visits + node.bias + curiosity;
    }
    const auto visits = static_cast<float>(node.visits.get());
    const float discount = policy_.rave_worth / (policy_.rave_worth + rave_visits);
    return (static_cast<float>(node.rewards.get()) + discount * node.rave_rewards.get()) /
               (visits + discount * rave_visits) +
           (node.bias + curiosity) / std::sqrt(1 + visits);
}

}  // namespace parlour::search
