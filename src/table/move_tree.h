#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/seat.h"
#include "core/time.h"

namespace parlour {

/// One node of a record.
struct Step {
    enum class Kind {
        action,
        edit,         ///< Pieces set up by hand.
        resignation,  ///< This and the next two take the seat out of the game.
        timeout,
        forfeit,
        agreed_draw,  ///< This and the next draw the game, whatever the rules say.
        length_cap
    };
    Kind kind = Kind::action;
    Seat seat = 0;
    std::string text;        ///< The action or the edit.
    int repeat = 1;          ///< A run of ticks is one step.
    std::string deal;        ///< See DealsInPlay.
    Duration thought{};      ///< The time on the clock since the step before.
    bool automatic = false;  ///< A forced pass, which was nobody's decision.
    std::string comment;
    /// What other programs' records hold and Parlour does not understand, kept to be written back.
    std::map<std::string, std::vector<std::string>> properties;

    bool operator==(const Step&) const = default;
};

using NodeId = int;

/// Every line that has been played. A node's id is higher than its parent's.
class MoveTree {
public:
    /// The starting position. Its step holds only a comment and properties.
    static constexpr NodeId root = 0;

    NodeId add(NodeId parent, Step step);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] Step& step(NodeId node) { return nodes_[node].step; }
    [[nodiscard]] const Step& step(NodeId node) const { return nodes_[node].step; }
    [[nodiscard]] NodeId parent(NodeId node) const { return nodes_[node].parent; }
    /// Oldest first.
    [[nodiscard]] const std::vector<NodeId>& children(NodeId node) const {
        return nodes_[node].children;
    }
    /// The nodes after the root, down to and including `node`.
    [[nodiscard]] std::vector<NodeId> path_to(NodeId node) const;

    bool operator==(const MoveTree&) const = default;

private:
    struct Node {
        Step step;
        NodeId parent = root;
        std::vector<NodeId> children;

        bool operator==(const Node&) const = default;
    };
    std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace parlour
