#pragma once

#include "core/rules.h"
#include "games/go/action.h"
#include "games/go/count.h"
#include "games/go/crosses.h"
#include "games/go/past.h"
#include "games/go/reckoning.h"

namespace parlour::go {

/// A game of Go on 2 to 19 lines: the play, and then the count.
class Position {
public:
    using Action = go::Action;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    /// Zeros until the count.
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] bool in_reckoning() const { return reckoning_.has_value(); }

    [[nodiscard]] Action parse(std::string_view text) const {
        return parse_action(text, board_.size());
    }
    [[nodiscard]] std::string notation(Action action) const {
        return action_name(action, board_.size());
    }
    [[nodiscard]] Refusal check(Seat seat, Action action) const;
    [[nodiscard]] std::vector<Action> legal_actions(Seat seat) const;
    /// In the count it mostly accepts, since an even choice would hardly ever end a game.
    [[nodiscard]] Action random_action(Seat seat, Random& random) const;
    void play(Seat seat, Action action);

    /// The second pass in a row needs a proposal of dead groups.
    [[nodiscard]] bool needs_deal(Action action) const;
    [[nodiscard]] std::string make_deal(Action action) const;
    void take_deal(Action action, std::string_view deal);

    /// Words such as `x:c3`, `o:d4`, `.:e5` (empties the point) and `to-move:2`. An edit captures
    /// nothing, lifts a simple ko, and goes back from the count to play. A last word `any-move`
    /// lets the next stone go on any empty point, for records that were played by other rules.
    void edit(std::string_view text);
    [[nodiscard]] TextBoard text_board() const;

    [[nodiscard]] const goban::Board& board() const { return board_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }
    [[nodiscard]] const Past& past() const { return past_; }
    /// Empty unless captured points are closed.
    [[nodiscard]] const std::optional<Crosses>& crosses() const { return crosses_; }
    /// Empty during play.
    [[nodiscard]] const std::optional<Reckoning>& reckoning() const { return reckoning_; }
    /// As the stones are marked now. It needs a reckoning.
    [[nodiscard]] Count count() const { return {board_, reckoning_->dead(), terms_}; }

    bool operator==(const Position&) const = default;

private:
    [[nodiscard]] Refusal check_stone(Cell point) const;
    [[nodiscard]] bool allows_stone(Cell point) const;
    void follow_board();

    goban::Board board_;
    Terms terms_;
    bool superko_;
    bool any_move_ = false;
    Past past_;
    std::optional<Crosses> crosses_;
    std::optional<Reckoning> reckoning_;
};

}  // namespace parlour::go
