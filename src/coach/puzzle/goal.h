#pragma once

#include <array>
#include <memory>

#include "table/state.h"

namespace parlour::coach {

/// What one of two seats must bring about, whatever the other does. A turn is all that a seat plays
/// before the other is to move.
struct Goal {
    enum class Kind {
        win,      ///< However long it takes.
        win_in,   ///< This and the rest, by the end of so many turns.
        capture,  ///< A piece leaves the other side before one leaves this side.
        gain      ///< Its score rises by so many points.
    };
    Kind kind = Kind::win;
    int turns = 0;
    int points = 0;

    bool operator==(const Goal&) const = default;
};

/// `win`, `win-in`, `capture` or `gain`.
[[nodiscard]] std::string_view goal_word(Goal::Kind kind);
/// Throws Error.
[[nodiscard]] Goal::Kind parse_goal(std::string_view word);

/// A position on the way to a goal, and what is left of that goal. It is cheap to copy.
class Pursuit {
public:
    enum class Status { open, reached, failed };

    /// For the seat to move. The game must have no secrets and no chance to come.
    Pursuit(const State& state, Goal goal);

    [[nodiscard]] const State& state() const { return *state_; }
    [[nodiscard]] Seat seat() const { return seat_; }
    [[nodiscard]] const Goal& goal() const { return goal_; }
    [[nodiscard]] Status status() const { return status_; }
    [[nodiscard]] bool open() const { return status_ == Status::open; }

    /// The rest need a pursuit that is open.
    [[nodiscard]] Seat mover() const { return state_->to_move().first(); }
    [[nodiscard]] bool own_turn() const { return mover() == seat_; }
    [[nodiscard]] std::vector<std::string> actions() const;
    /// Throws Error if the action is illegal.
    [[nodiscard]] Pursuit after(std::string_view action) const;
    /// With a turn less, or a point more. A win has no harder form, and so that has failed.
    [[nodiscard]] Pursuit harder() const;

private:
    /// This seat's and the other's pieces or points, as far as the goal is about them.
    using Tally = std::array<int, 2>;

    [[nodiscard]] Tally tally() const;
    [[nodiscard]] Status judge(const Pursuit& before);

    std::shared_ptr<const State> state_;
    Seat seat_;
    Goal goal_;
    Tally tally_;
    Status status_ = Status::open;
};

}  // namespace parlour::coach
