#pragma once

#include <map>

#include "support/advice.h"

/// Checking a tutor's reasons by playing them out on the plain rules.
namespace parlour::test {

/// A position on the plain rules, for playing claims out.
class Play {
public:
    explicit Play(std::unique_ptr<State> state) : state_(std::move(state)) {}

    [[nodiscard]] Observation seen() const { return state_->observe(spectator); }
    [[nodiscard]] bool over() const { return state_->to_move().empty(); }
    [[nodiscard]] Seat mover() const { return state_->to_move().first(); }
    [[nodiscard]] bool is_won_by(Seat seat) const;
    [[nodiscard]] int score(Seat seat) const { return static_cast<int>(seen().scores.at(seat)); }
    /// None once the game is over.
    [[nodiscard]] std::vector<std::string> actions() const;

    [[nodiscard]] Play after(std::string_view action) const;
    /// For rules that are Editable.
    [[nodiscard]] Play with_turn(Seat seat) const;

    /// The actions that win at once for the seat to move.
    [[nodiscard]] std::vector<std::string> wins() const;
    /// Whether the seat's side comes to the goal in so many turns, whatever the other side does.
    [[nodiscard]] bool forces(Seat seat, int turns,
                              const std::function<bool(const Play&)>& goal) const;
    [[nodiscard]] bool forces_win(Seat seat, int turns) const;
    /// The seat's score at the end less the other's, with best play by both.
    [[nodiscard]] int final_lead(Seat seat) const;

private:
    std::shared_ptr<const State> state_;
};

/// A reason that a tutor has given.
struct Claim {
    Play before;
    std::string action;
    Message reason;
    Play after = before.after(action);
    Seat seat = before.mover();
    Seat other = opponent(seat % 2);

    /// One of the sentence's arguments.
    [[nodiscard]] std::string word(int index) const { return english(reason.arguments.at(index)); }
    [[nodiscard]] int number(int index) const { return std::stoi(word(index)); }
    /// One that is a list.
    [[nodiscard]] std::vector<std::string> names(int index) const;
};

/// By a phrase of a reason's pattern: whether that reason is true.
using Checks = std::map<std::string, std::function<bool(const Claim&)>>;

/// Asks about a few actions in each position of some seeded games under each of the settings.
/// It fails if a reason does not name its action, a check fails, or a check is never needed.
void check_claims(std::string_view game, const std::vector<std::string>& settings, int games,
                  const Checks& checks);

/// Whether each of the mover's moves but the last leaves one reply, and the last leaves none.
[[nodiscard]] bool wins_by_threats(Play play, const std::vector<std::string>& moves);
/// The checks for the reasons that games with fixed marks in a line share.
[[nodiscard]] Checks line_checks();

}  // namespace parlour::test
