#pragma once

#include <atomic>
#include <deque>

#include "games/quixo/numbering.h"
#include "games/quixo/rules.h"
#include "search/zeroed_array.h"
#include "table/game_model.h"

namespace parlour::quixo {

/// How every position of two players on a small tray ends, found by working back from the ends one
/// action at a time (retrograde analysis). The work can be spread over many calls.
class Tablebase {
public:
    [[nodiscard]] static bool covers(const Board& board) {
        return !board.has_partners() && board.tray().side() <= Numbering::largest_side;
    }
    /// In bytes, at its height.
    [[nodiscard]] static std::size_t memory_for(const Tray& tray);

    explicit Tablebase(const Tray& tray);

    [[nodiscard]] const Tray& tray() const { return tray_; }
    /// Works until the board's end is known, or `deadline` by Thinking::elapsed(), or a stop.
    /// The game must not be over.
    [[nodiscard]] std::optional<Solution> solve(const Board& board, Thinking& thinking,
                                                Duration deadline = Duration::max());

private:
    /// For the seat to move.
    class End {
    public:
        End() = default;
        End(bool won, int actions)
            : code_(static_cast<std::uint8_t>(2 * actions + (won ? 3 : 2))) {}

        [[nodiscard]] bool is_known() const { return code_ != 0; }
        [[nodiscard]] bool is_won() const { return code_ % 2 == 1; }
        [[nodiscard]] int actions() const { return code_ / 2 - 1; }

    private:
        std::uint8_t code_ = 0;
    };
    /// One image of each position.
    using Positions = std::deque<Marks>;

    [[nodiscard]] End end_of(Marks marks) const {
        return ends_[numbering_.of(marks)].load(std::memory_order_relaxed);
    }
    [[nodiscard]] bool is_complete() const { return frontier_.empty(); }
    [[nodiscard]] Solution best_for(Marks marks) const;

    void work_on_round(Thinking& thinking, Duration deadline);
    void start_next_round();
    /// These two return the nodes that they took.
    std::uint64_t find_ends_with(Cubes own, Positions& found);
    std::uint64_t work_back_from(Marks marks, Positions& found);
    [[nodiscard]] bool every_push_loses(Marks marks) const;
    void note(Marks marks, End end, Positions& found);

    const Tray& tray_;
    Numbering numbering_;
    std::vector<Push> pulls_;  ///< Each undoes a push.
    Cubes cells_ = 0;
    search::ZeroedArray<std::atomic<End>> ends_;

    /// This round finds the positions that end in so many actions.
    int round_ = 0;
    /// Those of the round before; in round 0, each set of cubes that the mover may have.
    Positions frontier_;
    std::atomic<std::size_t> taken_ = 0;  ///< From the frontier.
    std::vector<Positions> found_;        ///< By thread.
};

/// For GameModel::solve.
[[nodiscard]] std::optional<Solution> solve(const Observation& seen, Thinking& thinking);

}  // namespace parlour::quixo
