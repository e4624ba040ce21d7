#pragma once

#include "core/fixed_list.h"
#include "games/filler/rules.h"
#include "search/value.h"

namespace parlour::filler {

/// What is left of a round, as a graph of its unowned patches. Side 0 is the seat that is to move
/// at first, and side 1 all the others together. A value is the lead in cells that a side may
/// expect at the end of the round.
class SearchBoard {
public:
    using Move = Hue;
    struct Undo {
        Seat seat;
        Hue hue;
        int idle_moves;
        int taken_count;
    };

    static constexpr search::Value cell_value = 12;

    /// The game must not be over.
    explicit SearchBoard(const Position& position);

    [[nodiscard]] Seat mover() const { return side_of(mover_); }
    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] static bool is_quiet() { return true; }
    /// evaluate() visits every patch.
    [[nodiscard]] int node_cost() const {
        constexpr int patches_per_node = 100;
        return 1 + static_cast<int>(patches_.size()) / patches_per_node;
    }
    /// Every free colour, the one that absorbs most first.
    [[nodiscard]] FixedList<Hue, most_hues> moves() const;
    Undo make(Hue hue);
    void unmake(Hue hue, const Undo& undo);

    [[nodiscard]] int cells_of(Seat seat) const { return cells_[seat]; }
    /// What the seat to move would absorb.
    [[nodiscard]] int gain(Hue hue) const;
    /// Whether there is still a patch that both sides can reach.
    [[nodiscard]] bool contested() const;

private:
    struct Patch {
        Hue hue = 0;
        int cells = 0;
        bool taken = false;
        PerSeat<int> contacts{};  ///< Above 0 where it shares a side with the seat's area.
        std::vector<int> neighbours;
    };

    [[nodiscard]] Seat side_of(Seat seat) const { return seat == own_seat_ ? 0 : 1; }
    [[nodiscard]] Grid<int> find_patches(const Board& board);
    void link_patches(const Board& board, const Grid<int>& patch_at);
    void set_taken(int index, Seat seat, bool taken);
    /// The lead of the side to move in cells owned.
    [[nodiscard]] int lead() const;
    /// How many moves the side needs to take each patch, if nobody is in its way.
    const std::vector<int>& distances(Seat side) const;

    std::vector<Patch> patches_;
    std::array<std::vector<int>, most_hues + 1> patches_of_hue_;
    std::vector<int> taken_;  // In the order of taking.
    SeatSet playing_;
    Seat own_seat_;
    Seat mover_;
    int hue_count_;
    int idle_moves_;
    PerSeat<Hue> hues_{};  // 0 for a seat that does not play.
    PerSeat<int> cells_{};
    std::uint64_t owners_hash_ = 0;
    // Room for distances(), so that it does not allocate.
    mutable std::array<std::vector<int>, 2> distances_;
    mutable std::vector<int> queue_;
};

}  // namespace parlour::filler
