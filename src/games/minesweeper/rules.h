#pragma once

#include "core/rules.h"
#include "games/minesweeper/layout.h"
#include "games/minesweeper/sight.h"

namespace parlour::minesweeper {

/// Why `move` cannot be made. It never depends on where the mines are.
[[nodiscard]] Refusal check_move(const Sight& sight, Move move);

/// A game on a field of 5 to 50 cells a side.
class Field {
public:
    using Action = Move;

    explicit Field(const Start& start);

    [[nodiscard]] SeatSet to_move() const { return over() ? SeatSet{} : SeatSet{0}; }
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] static Move parse(std::string_view text);
    [[nodiscard]] static std::string notation(Move move) { return move_name(move); }
    [[nodiscard]] Refusal check(Seat /*seat*/, Move move) const { return check_move(sight_, move); }
    [[nodiscard]] std::vector<Move> legal_actions(Seat seat) const;
    void play(Seat seat, Move move);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return sight_; }
    [[nodiscard]] bool clock_runs() const { return layout_.has_value(); }

    [[nodiscard]] bool needs_deal(Move move) const;
    /// The deal is Layout::text().
    [[nodiscard]] std::string make_deal(Move move) const;
    void take_deal(Move move, std::string_view deal);

    bool operator==(const Field&) const = default;

private:
    [[nodiscard]] bool over() const { return exploded_ || safe_cells_left_ == 0; }
    void uncover(Cell first);
    void show_mines();

    Sight sight_;
    bool no_guess_;
    Seed seed_;
    int safe_cells_left_;
    bool exploded_ = false;
    std::optional<Layout> layout_;
};

}  // namespace parlour::minesweeper
