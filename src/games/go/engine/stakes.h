#pragma once

#include "games/go/engine/survey.h"

namespace parlour::go {

/// What is left to play for, as the mover sees it. Search cannot tell: to it, all moves that keep
/// the result are alike.
class Stakes {
public:
    Stakes(const Position& position, Thinking& thinking);

    /// Whether a stone here would only go into territory that is settled, its own or the other's.
    [[nodiscard]] bool is_idle(Cell point) const;
    /// Whether to answer a pass with a pass, rather than with one of `moves`.
    [[nodiscard]] bool is_finished(const search::Candidates& moves) const;
    /// Whether it loses even if every doubtful point goes its way.
    [[nodiscard]] bool is_hopeless() const;
    /// From -1 to 1.
    [[nodiscard]] double outlook() const;
    /// As the search counts rewards.
    [[nodiscard]] double mean_reward() const { return survey_.mean_reward(seat_); }

private:
    [[nodiscard]] bool has_doubtful_group() const;

    const Position& position_;
    Seat seat_;
    Survey survey_;
    Count count_;
};

}  // namespace parlour::go
