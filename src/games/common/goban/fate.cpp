#include "games/common/goban/fate.h"

#include <algorithm>

namespace parlour::goban {
namespace {

/// With more, a group cannot be put in atari.
constexpr std::size_t few_liberties = 2;

class Pursuit {
public:
    explicit Pursuit(Cell prey) : prey_(prey) {}

    [[nodiscard]] bool gave_up() const { return gave_up_; }

    std::optional<Cell> attack(const Trial& trial, int depth) {
        const auto liberties = liberties_of(trial.stones(), block_at(trial.stones(), prey_));
        if (liberties.size() > few_liberties) return std::nullopt;
        for (const Cell liberty : liberties) {
            const auto next = trial.after(liberty);
            if (next && (liberties.size() == 1 || !escapes(*next, depth + 1))) return liberty;
        }
        return std::nullopt;
    }

    bool escapes(const Trial& trial, int depth) {
        constexpr int longest_chase = 6 * largest_size;
        gave_up_ = gave_up_ || depth > longest_chase || tries_left_ <= 0;
        if (gave_up_) return true;
        const Block group = block_at(trial.stones(), prey_);
        const auto liberties = liberties_of(trial.stones(), group);
        if (liberties.size() > few_liberties) return true;
        const auto passed = trial.after(std::nullopt);
        if (!passed) return true;  // The game is over.
        const auto works = [&](Cell point) {
            --tries_left_;
            const auto next = trial.after(point);
            return next && !attack(*next, depth + 1);
        };
        return std::ranges::any_of(liberties, works) ||
               std::ranges::any_of(other_defences(trial.stones(), group), works) ||
               !attack(*passed, depth + 1);
    }

private:
    /// Out of atari, only a capture can help. With two liberties, any move may.
    static std::vector<Cell> other_defences(const Stones& stones, const Block& group) {
        std::vector<Cell> points;
        if (group.touching(stones, Mark::none) > 1) {
            for (const Cell point : stones.size()) {
                if (stones[point] == Mark::none) points.push_back(point);
            }
            return points;
        }
        for (const Cell neighbour : group.border) {
            if (stones[neighbour] == Mark::none) continue;
            const auto liberties = liberties_of(stones, block_at(stones, neighbour));
            if (liberties.size() == 1 && std::ranges::count(points, liberties.front()) == 0)
                points.push_back(liberties.front());
        }
        return points;
    }

    Cell prey_;
    int tries_left_ = 3000;
    bool gave_up_ = false;
};

}  // namespace

Fate fate_of(const Trial& trial, Cell stone) {
    Pursuit pursuit(stone);
    const bool prey_moves = trial.stones()[stone] == mark_of(trial.board().mover());
    if (prey_moves ? !pursuit.escapes(trial, 0) : pursuit.attack(trial, 0).has_value())
        return Fate::caught;
    return pursuit.gave_up() ? Fate::unclear : Fate::free;
}

std::optional<Cell> catching_move(const Trial& trial, Cell stone) {
    return Pursuit(stone).attack(trial, 0);
}

std::vector<Cell> liberties_of(const Stones& stones, const Block& group) {
    std::vector<Cell> liberties = group.border;
    std::erase_if(liberties, [&](Cell point) { return stones[point] != Mark::none; });
    return liberties;
}

int count_liberties(const Stones& stones, Cell stone) {
    return block_at(stones, stone).touching(stones, Mark::none);
}

}  // namespace parlour::goban
