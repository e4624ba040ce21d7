#pragma once

#include "games/gomoku/threats.h"
#include "search/value.h"

namespace parlour::gomoku {

/// Gomoku as the search sees it: which moves are worth a look, and who stands better.
class SearchBoard {
public:
    using Move = int;  ///< A point, by Size::index().
    static constexpr int most_moves = 14;
    using Moves = FixedList<Move, most_moves>;
    struct Undo {};

    /// The game must not be over.
    explicit SearchBoard(const Position& position);

    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
    [[nodiscard]] bool is_quiet() const { return !threats_.has_four(opponent(mover_)); }
    [[nodiscard]] Moves moves() const;
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const;
    Undo make(Move point);
    void unmake(Move point, Undo undo);

private:
    [[nodiscard]] Moves opening_moves() const;
    /// The best `most` empty points by `rate`, leaving out those that it rates 0.
    template <class Rate>
    [[nodiscard]] Moves best_points(int most, Rate rate) const;

    Size size_;
    Threats threats_;
    Seat mover_;
    int empty_points_;
    bool won_ = false;
    /// Covers only the moves made here, which is enough to tell one search's positions apart.
    std::uint64_t hash_ = 0;
};

}  // namespace parlour::gomoku
