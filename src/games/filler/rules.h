#pragma once

#include "core/rules.h"
#include "games/filler/board.h"

namespace parlour::filler {

/// So many moves in a row that absorb nothing end a round.
inline constexpr int most_idle_moves = 20;

/// A game of one or two rounds. The deal is the first round's map, as write_map() gives it.
class Position {
public:
    using Action = Hue;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] Hue parse(std::string_view text) const;
    [[nodiscard]] static std::string notation(Hue hue) { return std::to_string(hue); }
    [[nodiscard]] Refusal check(Seat seat, Hue hue) const;
    [[nodiscard]] std::vector<Hue> legal_actions(Seat seat) const;
    void play(Seat seat, Hue hue);
    /// The seat's cells stay as they are, and its colour is free for the others.
    std::optional<SeatSet> withdraw(Seat seat);
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const Board& board() const { return board_; }
    /// How the first round ended, once the second has begun.
    [[nodiscard]] const std::optional<Board>& first_round() const { return first_round_; }
    [[nodiscard]] int round() const { return first_round_ ? 2 : 1; }
    [[nodiscard]] int round_count() const { return round_count_; }
    [[nodiscard]] int hue_count() const { return hue_count_; }
    [[nodiscard]] int idle_moves() const { return idle_moves_; }
    /// The seats that have not withdrawn.
    [[nodiscard]] SeatSet playing() const { return playing_; }
    /// Those of them that have this colour now.
    [[nodiscard]] SeatSet holders(Hue hue) const;
    /// Summed over the rounds.
    [[nodiscard]] int score_of(Seat seat) const;
    /// What this round's latest move absorbed.
    [[nodiscard]] const std::vector<Cell>& last_gains() const { return last_gains_; }

    bool operator==(const Position&) const = default;

private:
    [[nodiscard]] bool round_is_over() const;
    void begin_second_round_if_due();

    Board board_;
    std::optional<Board> first_round_;
    int round_count_;
    int hue_count_;
    SeatSet playing_;
    Seat mover_ = 0;
    int idle_moves_ = 0;
    std::vector<Cell> last_gains_;
};

/// The user's own map or a random one. Throws Error if the user's does not suit the other options.
[[nodiscard]] std::string deal(const Options& options, Random& random);

}  // namespace parlour::filler
