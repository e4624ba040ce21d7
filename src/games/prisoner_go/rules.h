#pragma once

#include "core/rules.h"
#include "games/common/goban/board.h"

namespace parlour::prisoner_go {

/// Go's moves and captures for a set number of rounds. Only prisoners count.
class Position {
public:
    using Action = goban::Move;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] Action parse(std::string_view text) const;
    [[nodiscard]] std::string notation(Action move) const;
    [[nodiscard]] Refusal check(Seat seat, Action move) const;
    [[nodiscard]] std::vector<Action> legal_actions(Seat seat) const;
    void play(Seat seat, Action move);
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const goban::Board& board() const { return board_; }
    /// For both seats together.
    [[nodiscard]] int moves_left() const { return moves_left_; }
    /// A round that has begun is one of them.
    [[nodiscard]] int rounds_left() const { return (moves_left_ + 1) / 2; }

    bool operator==(const Position&) const = default;

private:
    goban::Board board_;
    int moves_left_;
};

}  // namespace parlour::prisoner_go
