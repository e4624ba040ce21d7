#pragma once

#include <memory>

#include "core/rules.h"
#include "games/common/goban/board.h"
#include "games/common/goban/notation.h"

namespace parlour::goban {

/// A position for trying moves out under its game's own rules, so that what the coach says heeds
/// superko, closed points and the last round.
class Trial {
public:
    virtual ~Trial() = default;
    [[nodiscard]] virtual const Board& board() const = 0;
    /// Null if the rules forbid the move, or the game is over.
    [[nodiscard]] virtual std::unique_ptr<const Trial> after(Move move) const = 0;

    [[nodiscard]] const Stones& stones() const { return board().stones(); }
    [[nodiscard]] std::string name(Cell point) const { return point_name(point, board().size()); }
};

template <Rules Position>
class TrialOf final : public Trial {
public:
    explicit TrialOf(Position position) : position_(std::move(position)) {}

    [[nodiscard]] const Board& board() const override { return position_.board(); }

    [[nodiscard]] std::unique_ptr<const Trial> after(Move move) const override {
        const Seat seat = board().mover();
        const auto action = position_.parse(move ? name(*move) : std::string(pass_action));
        if (position_.to_move().empty() || position_.check(seat, action)) return nullptr;
        auto next = std::make_unique<TrialOf>(position_);
        next->position_.play(seat, action);
        return next;
    }

private:
    Position position_;
};

}  // namespace parlour::goban
