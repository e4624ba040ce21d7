#pragma once

#include "core/rules.h"
#include "games/reversi/board.h"

namespace parlour::reversi {

/// A position on an even board of 4 to 30 cells a side.
class Position {
public:
    /// Empty for a pass.
    using Action = std::optional<Cell>;

    explicit Position(const Start& start) : board_(start.options.integer("size")) {}

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] static Action parse(std::string_view text);
    [[nodiscard]] static std::string notation(Action action);
    [[nodiscard]] Refusal check(Seat seat, Action action) const;
    [[nodiscard]] std::vector<Action> legal_actions(Seat seat) const;
    /// What picking from legal_actions() would give.
    [[nodiscard]] Action random_action(Seat seat, Random& random) const;
    /// On the standard board, by the engine's bitboards.
    [[nodiscard]] std::optional<std::uint64_t> count_sequences(int length) const;
    void play(Seat seat, Action action);
    /// Takes what parse_edit() reads. Set-up discs turn nothing.
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const Board& board() const { return board_; }
    /// The latest disc placed, even if a pass has followed it.
    [[nodiscard]] std::optional<Cell> last_disc() const { return last_disc_; }
    /// Whether the latest action was a pass.
    [[nodiscard]] bool after_pass() const { return after_pass_; }

    bool operator==(const Position&) const = default;

private:
    Board board_;
    std::optional<Cell> last_disc_;
    bool after_pass_ = false;
};

}  // namespace parlour::reversi
