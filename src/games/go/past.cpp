#include "games/go/past.h"

#include <array>

#include "core/random.h"

namespace parlour::go {
namespace {

std::uint64_t key(Cell point, Seat seat) {
    return derive_seed(point.y * goban::largest_size + point.x, seat);
}

}  // namespace

struct Past::Node {
    std::uint64_t hash = 0;
    std::array<Tree, 2> branches;
};

Past::Tree Past::with(const Tree& tree, std::uint64_t hash, std::uint64_t way) {
    auto node = std::make_shared<Node>(tree ? *tree : Node{hash});
    if (tree) node->branches[way & 1] = with(tree->branches[way & 1], hash, way >> 1);
    return node;
}

bool Past::contains(std::uint64_t hash) const {
    const Node* node = tree_.get();
    for (std::uint64_t way = hash; node && node->hash != hash; way >>= 1) {
        node = node->branches[way & 1].get();
    }
    return node != nullptr;
}

void Past::add(const goban::Stones& stones) {
    present_ = 0;
    for (const Cell point : stones.size()) {
        if (stones[point] != Mark::none) present_ ^= key(point, seat_of(stones[point]));
    }
    if (contains(present_)) return;
    tree_ = with(tree_, present_, present_);
    sum_ += derive_seed(present_, 0);
}

bool Past::is_repeated_by(const goban::Board& board, Cell point) const {
    std::uint64_t hash = present_ ^ key(point, board.mover());
    for (const Cell taken : board.captives(point)) hash ^= key(taken, opponent(board.mover()));
    return contains(hash);
}

}  // namespace parlour::go
