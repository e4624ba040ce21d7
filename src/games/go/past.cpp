#include "games/go/past.h"

#include <algorithm>
#include <array>

#include "core/random.h"

namespace parlour::go {
namespace {

constexpr auto keys = [] {
    goban::BySpot<std::array<std::uint64_t, 2>> table{};
    Random random(0);
    for (auto& by_seat : table) by_seat = {random.next(), random.next()};
    return table;
}();

std::uint64_t key(Cell point, Seat seat) {
    return keys[goban::spot_of(point)][seat];
}

/// What a move does to the hash.
std::uint64_t change(Seat seat, Cell point, const std::vector<Cell>& captives) {
    std::uint64_t hash = key(point, seat);
    for (const Cell taken : captives) hash ^= key(taken, opponent(seat));
    return hash;
}

/// Few enough to copy, and to look through one by one.
constexpr std::size_t longest_opening = 256;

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
    if (std::ranges::find(opening_, hash) != opening_.end()) return true;
    const Node* node = tree_.get();
    for (std::uint64_t way = hash; node && node->hash != hash; way >>= 1) {
        node = node->branches[way & 1].get();
    }
    return node != nullptr;
}

void Past::arrive_at(std::uint64_t hash) {
    if (!opening_.empty() && hash == present_) return;
    present_ = hash;
    if (opening_.size() < longest_opening) {
        opening_.reserve(longest_opening);
        opening_.push_back(hash);
    } else if (contains(hash)) {
        return;
    } else {
        tree_ = with(tree_, hash, hash);
    }
    sum_ += mix(hash);
}

void Past::add(const goban::Stones& stones) {
    std::uint64_t hash = 0;
    for (const Cell point : stones.size()) {
        if (stones[point] != Mark::none) hash ^= key(point, seat_of(stones[point]));
    }
    arrive_at(hash);
}

void Past::follow(const goban::Board& board) {
    const Seat seat = opponent(board.mover());
    arrive_at(present_ ^ change(seat, *board.last_move(), board.last_captured()));
}

bool Past::is_repeated_by(const goban::Board& board, Cell point) const {
    return contains(present_ ^ change(board.mover(), point, board.captives(point)));
}

}  // namespace parlour::go
