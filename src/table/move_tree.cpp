#include "table/move_tree.h"

#include <algorithm>

namespace parlour {

NodeId MoveTree::add(NodeId parent, Step step) {
    const NodeId node = size();
    nodes_.push_back({.step = std::move(step), .parent = parent});
    nodes_[parent].children.push_back(node);
    return node;
}

std::vector<NodeId> MoveTree::path_to(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != root; node = parent(node)) path.push_back(node);
    std::reverse(path.begin(), path.end());
    return path;
}

}  // namespace parlour
