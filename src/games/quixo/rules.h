#pragma once

#include "core/rules.h"
#include "games/quixo/board.h"

namespace parlour::quixo {

/// A move as a player states it, legal or not.
struct Move {
    Cell from;
    Cell to;
    bool dot_to_partner = false;

    bool operator==(const Move&) const = default;
};

/// A position for two seats, or for two teams of two.
class Position {
public:
    /// Empty for a pass.
    using Action = std::optional<Move>;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Action parse(std::string_view text);
    [[nodiscard]] static std::string notation(const Action& action);
    [[nodiscard]] Refusal check(Seat seat, const Action& action) const;
    [[nodiscard]] std::vector<Action> legal_actions(Seat seat) const;
    void play(Seat seat, const Action& action);
    /// A team stands or falls together.
    [[nodiscard]] std::optional<SeatSet> withdraw(Seat seat) const;
    void edit(std::string_view text);
    /// With four seats, `X` and `O` are the cubes whose dot points at seat 3 or seat 4.
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] SeatSet seats_of(Team team) const;
    /// Why the seat may not take this cube.
    [[nodiscard]] Refusal check_taking(Seat seat, Cell cell) const;
    /// A cube keeps its number wherever it slides.
    [[nodiscard]] int cube_number(Cell cell) const { return numbers_[cell]; }
    /// The latest push, even if a pass has followed it.
    [[nodiscard]] std::optional<Move> last_move() const { return last_move_; }
    /// Whether the latest action was a pass.
    [[nodiscard]] bool after_pass() const { return after_pass_; }
    /// From end to end; empty until the game is won.
    [[nodiscard]] std::vector<Cell> winning_line() const;

    bool operator==(const Position&) const = default;

private:
    Board board_;
    Grid<int> numbers_;
    std::optional<Move> last_move_;
    bool after_pass_ = false;
};

}  // namespace parlour::quixo
