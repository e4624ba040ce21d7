#pragma once

#include <vector>

#include "core/form.h"
#include "core/rules.h"
#include "games/robot_pigs/battle.h"

namespace parlour::robot_pigs {

[[nodiscard]] Message facing_name(const Pig& pig);
[[nodiscard]] Program random_program(Random& random);

/// A round that has been run, which both seats have watched.
struct Round {
    PerPig<Program> programs;
    /// The battle before the first step, and after each step that ran.
    std::vector<Battle> stages;

    [[nodiscard]] int steps_run() const { return static_cast<int>(stages.size()) - 1; }

    bool operator==(const Round&) const = default;
};

/// The game between rounds. It holds no secret: Sealed keeps each program until both are in.
class Position {
public:
    using Action = Program;
    /// Enough to show a habit, and few enough that a long game stays cheap to copy.
    static constexpr int rounds_remembered = 12;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] static Program parse(std::string_view text);
    [[nodiscard]] static std::string notation(const Program& program);
    /// Any five instructions may be run.
    [[nodiscard]] static Refusal check(Seat /*seat*/, const Program& /*program*/) {
        return allowed;
    }
    [[nodiscard]] static Program random_action(Seat /*seat*/, Random& random) {
        return random_program(random);
    }
    void resolve(const PerSeat<Program>& programs);
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    [[nodiscard]] bool ended() const { return battle_.over(); }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] int rounds_played() const { return rounds_played_; }
    [[nodiscard]] const std::optional<Round>& last_round() const { return last_round_; }
    /// What the seat ran in the latest rounds, newest first.
    [[nodiscard]] const std::vector<Program>& recent_programs(Seat seat) const {
        return recent_programs_[seat];
    }

    bool operator==(const Position&) const = default;

private:
    Battle battle_;
    int rounds_played_ = 0;
    std::optional<Round> last_round_;
    PerPig<std::vector<Program>> recent_programs_;
};

}  // namespace parlour::robot_pigs
