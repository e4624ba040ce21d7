#include "games/minesweeper/solver/odds.h"

#include <map>
#include <utility>

namespace parlour::minesweeper {
namespace {

/// Bounds time and memory. A unit is one Count that is stored; a node costs several more.
constexpr int most_work = 1'000'000;
constexpr int work_per_node = 16;
constexpr int work_per_thought = 32;

/// A count for each of a range of numbers of mines.
class Tally {
public:
    [[nodiscard]] int least() const { return least_; }
    [[nodiscard]] int end() const { return least_ + size(); }
    [[nodiscard]] int size() const { return static_cast<int>(counts_.size()); }
    [[nodiscard]] Count at(int mines) const { return counts_[mines - least_]; }

    /// Widens the range as needed.
    Count& operator[](int mines) {
        if (counts_.empty()) least_ = mines;
        if (mines < least_) {
            counts_.insert(counts_.begin(), least_ - mines, 0);
            least_ = mines;
        }
        if (mines >= end()) counts_.resize(mines - least_ + 1);
        return counts_[mines - least_];
    }

private:
    int least_ = 0;
    std::vector<Count> counts_;
};

/// The unknown cells that touch a clue: one connected component after another, and within each,
/// cells that share a clue close together.
std::vector<Cell> frontier_of(const Logic& logic) {
    std::vector<Cell> frontier;
    Grid<char> listed(logic.size());
    const auto list_around = [&](Cell clue) {
        for (const Cell cell : logic.unknown_around(clue)) {
            if (std::exchange(listed[cell], 1) == 0) frontier.push_back(cell);
        }
    };
    std::size_t followed = 0;
    for (const Cell start : logic.size()) {
        if (logic.is_clue(start)) list_around(start);
        while (followed < frontier.size()) {
            for (const Cell clue : logic.clues_around(frontier[followed++])) list_around(clue);
        }
    }
    return frontier;
}

/// The ways to choose 0, 1, 2… of `cells`.
std::vector<Count> binomials(int cells) {
    std::vector<Count> ways{1};
    for (int chosen = 1; chosen <= cells; ++chosen) {
        ways.push_back(ways.back() * (cells - chosen + 1) / chosen);
    }
    return ways;
}

/// Rounding never turns a doubt into a certainty.
double share(Count mine, Count safe) {
    if (safe == 0) return 1;
    if (mine == 0) return 0;
    constexpr double doubt = 1e-12;
    return std::clamp(static_cast<double>(mine / (mine + safe)), doubt, 1 - doubt);
}

/// Decides the frontier cell by cell. Partial layouts that leave the same needs with the clues in
/// progress have the same future, so they merge into one node; between components only one is left.
/// A pass back through the nodes then weighs each cell's two choices.
class Sweep {
public:
    explicit Sweep(const Logic& logic)
        : logic_(logic), frontier_(frontier_of(logic)), room_(logic.size()) {
        for (const Cell cell : frontier_) {
            for (const Cell clue : logic.clues_around(cell)) ++room_[clue];
        }
        layers_.emplace_back(1).front().ways[0] = 1;
    }

    /// False if it had to give up.
    bool go_forward(Thinking& thinking) {
        return std::ranges::all_of(frontier_, [&](Cell cell) { return decide(cell, thinking); });
    }

    Odds go_back() {
        Odds odds{.risks = rough_risks(logic_)};
        if (layers_.back().empty()) return odds;
        odds.layouts = weigh_interior(odds.risks);
        for (int index = static_cast<int>(frontier_.size()) - 1; index >= 0; --index) {
            odds.risks[frontier_[index]] = weigh(layers_[index], layers_[index + 1]);
        }
        return odds;
    }

private:
    /// What each clue in progress still lacks, a character each.
    using Needs = std::string;
    static constexpr int dead_end = -1;

    struct Node {
        Needs needs;
        /// By mines laid so far: the ways to get here, and after the pass back, the ways to finish.
        Tally ways;
        std::array<int, 2> next{dead_end, dead_end};  ///< Without and with a mine on the next cell.
    };
    using Layer = std::vector<Node>;

    bool decide(Cell cell, Thinking& thinking) {
        Needs fresh;
        for (const Cell clue : logic_.clues_around(cell)) {
            --room_[clue];
            if (std::ranges::find(in_progress_, clue) != in_progress_.end()) continue;
            in_progress_.push_back(clue);
            fresh += static_cast<char>(logic_.lacks(clue));
        }
        Layer layer;
        std::map<Needs, int> places;
        for (Node& node : layers_.back()) {
            for (const int mines : {0, 1}) {
                const auto needs = after(node.needs + fresh, cell, mines);
                if (!needs) continue;
                const auto [place, is_new] = places.emplace(*needs, layer.size());
                if (is_new) layer.push_back({.needs = *needs});
                node.next[mines] = place->second;
                for (int laid = node.ways.least(); laid < node.ways.end(); ++laid) {
                    layer[place->second].ways[laid + mines] += node.ways.at(laid);
                }
            }
            const int cost = work_per_node + node.ways.size();
            work_ += cost;
            if (work_ > most_work || !thinking.spend(1 + cost / work_per_thought)) return false;
        }
        std::erase_if(in_progress_, [this](Cell clue) { return room_[clue] == 0; });
        layers_.push_back(std::move(layer));
        return true;
    }

    /// The needs once `cell` holds `mines`; empty if a clue can no longer be met.
    [[nodiscard]] std::optional<Needs> after(const Needs& needs, Cell cell, int mines) const {
        Needs left;
        for (std::size_t index = 0; index < needs.size(); ++index) {
            const Cell clue = in_progress_[index];
            const int lacks = needs[index] - (touches(clue, cell) ? mines : 0);
            if (lacks < 0 || lacks > room_[clue]) return std::nullopt;
            if (room_[clue] > 0) left += static_cast<char>(lacks);
        }
        return left;
    }

    /// The mines that the frontier leaves over lie anywhere in the interior, which no clue touches.
    /// Gives the number of all layouts.
    Count weigh_interior(Risks& risks) {
        const int interior = logic_.unknown_count() - static_cast<int>(frontier_.size());
        const std::vector<Count> choices = binomials(interior);
        Tally& ways = layers_.back().front().ways;
        Count layouts = 0;
        Count mine = 0;
        Count safe = 0;
        for (int laid = ways.least(); laid < ways.end(); ++laid) {
            const int rest = logic_.unplaced_mines() - laid;
            const Count endings = rest >= 0 && rest <= interior ? choices[rest] : 0;
            const Count whole = std::exchange(ways[laid], endings) * endings;
            layouts += whole;
            mine += whole * rest;
            safe += whole * (interior - rest);
        }
        // The frontier's own cells are weighed afterwards.
        for (const Cell cell : logic_.size()) {
            if (logic_.verdict(cell) == Verdict::unknown) risks[cell] = share(mine, safe);
        }
        return layouts;
    }

    /// Gives the risk of the cell that is decided between two layers.
    static double weigh(Layer& layer, const Layer& following) {
        std::array<Count, 2> layouts{};
        for (Node& node : layer) {
            for (int laid = node.ways.least(); laid < node.ways.end(); ++laid) {
                const Count beginnings = std::exchange(node.ways[laid], 0);
                for (const int mines : {0, 1}) {
                    if (node.next[mines] == dead_end) continue;
                    const Count endings = following[node.next[mines]].ways.at(laid + mines);
                    layouts[mines] += beginnings * endings;
                    node.ways[laid] += endings;
                }
            }
        }
        return share(layouts[1], layouts[0]);
    }

    const Logic& logic_;
    std::vector<Cell> frontier_;
    Grid<int> room_;  ///< A clue's neighbours that are still to be decided.
    std::vector<Cell> in_progress_;
    std::vector<Layer> layers_;
    int work_ = 0;
};

double rough_risk(const Logic& logic, Cell cell) {
    if (logic.verdict(cell) != Verdict::unknown) {
        return logic.verdict(cell) == Verdict::mine ? 1 : 0;
    }
    const Neighbours clues = logic.clues_around(cell);
    if (clues.empty()) {
        return share(logic.unplaced_mines(), logic.unknown_count() - logic.unplaced_mines());
    }
    double worst = 0;
    for (const Cell clue : clues) {
        const int lacks = logic.lacks(clue);
        worst = std::max(worst, share(lacks, logic.unknown_around(clue).size() - lacks));
    }
    return worst;
}

}  // namespace

std::optional<Odds> exact_odds(const Logic& logic, Thinking& thinking) {
    constexpr int cells_per_thought = 16;
    if (!thinking.spend(logic.size().area() / cells_per_thought)) return std::nullopt;
    Sweep sweep(logic);
    if (!sweep.go_forward(thinking)) return std::nullopt;
    return sweep.go_back();
}

Risks rough_risks(const Logic& logic) {
    Risks risks(logic.size());
    for (const Cell cell : logic.size()) risks[cell] = rough_risk(logic, cell);
    return risks;
}

}  // namespace parlour::minesweeper
