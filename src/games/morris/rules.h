#pragma once

#include "core/rules.h"
#include "games/morris/trail.h"

namespace parlour::morris {

/// A board, with as much of its past as the draw rules and the view need.
class Position {
public:
    using Action = Move;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const {
        return ending_ == Ending::none ? SeatSet{board_.mover()} : SeatSet{};
    }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] static Move parse(std::string_view text);
    [[nodiscard]] static std::string notation(Move move);
    [[nodiscard]] Refusal check(Seat seat, Move move) const;
    [[nodiscard]] Moves legal_actions(Seat /*seat*/) const { return board_.moves(); }
    [[nodiscard]] Move random_action(Seat seat, Random& random) const;
    void play(Seat seat, Move move);
    void edit(std::string_view text);
    /// Seven rows of seven. Between the points, `-` and `|` draw the lines; the centre is a space.
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const Board& board() const { return board_; }
    /// For Board::ending(). It is empty while men are being placed.
    [[nodiscard]] const std::vector<Board::Key>& trail() const { return trail_.keys(); }
    /// The latest placement or shift.
    [[nodiscard]] std::optional<Move> last_move() const { return last_move_; }
    /// Where the man stood that last_move() won, once it has been removed.
    [[nodiscard]] std::optional<Point> last_removal() const { return last_removal_; }

    bool operator==(const Position&) const = default;

private:
    /// Adds the board to the trail, and sees whether the game has ended.
    void follow_board();

    Board board_;
    Trail trail_;
    Ending ending_ = Ending::none;
    std::optional<Move> last_move_;
    std::optional<Point> last_removal_;
};

}  // namespace parlour::morris
