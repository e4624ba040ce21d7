#include "games/robot_pigs/view_replay.h"

#include "games/robot_pigs/view_arena.h"
#include "games/robot_pigs/view_stage.h"
#include "games/robot_pigs/view_style.h"

namespace parlour::robot_pigs {
namespace {

using namespace scene;

/// The parts of a step, each a frame. Only a step that lands a hit has the last two.
enum class Beat { move, attack, hit, hold };
constexpr std::array beat_times{Duration(270), Duration(190), Duration(150), Duration(150)};

/// How far into the next cell a blocked pig gets before it bounces back.
constexpr double bump_depth = 0.18;

/// One step of the last round.
class StepReplay {
public:
    StepReplay(const Position& position, int step, const Preferences& preferences)
        : round_(*position.last_round()),
          round_number_(position.rounds_played()),
          step_(step),
          before_(round_.stages[step]),
          after_(round_.stages[step + 1]),
          preferences_(preferences) {}

    [[nodiscard]] bool is_hit(Seat seat) const {
        return after_.pigs[seat].damage > before_.pigs[seat].damage;
    }

    [[nodiscard]] Frame frame(Beat beat) const {
        Battle shown = after_;
        if (beat < Beat::hit) {
            for (const Seat seat : both_seats) shown.pigs[seat].damage = before_.pigs[seat].damage;
        }
        Stage stage(shown, round_number_, preferences_);
        for (const Seat seat : both_seats) {
            stage.console.add_caption(seat, say("Running"));
            stage.console.add_program(seat, round_.programs[seat]);
        }
        stage.console.light_step(step_);
        stage.console.add_buttons(false);
        stage.console.add_run_button(false);
        add_fight(stage.scene.items, shown, beat);
        stage.scene.prompt =
            beat < Beat::hit ? say("Step {0}: {1}, and {2}", step_ + 1, deed(0), deed(1)) : hits();
        return {std::move(stage.scene), beat_times[static_cast<int>(beat)], sound_of(beat)};
    }

private:
    [[nodiscard]] Instruction instruction(Seat seat) const { return round_.programs[seat][step_]; }

    [[nodiscard]] std::optional<Sound> sound_of(Beat beat) const {
        const bool fires =
            instruction(0) == Instruction::fire || instruction(1) == Instruction::fire;
        if (beat == Beat::attack && fires) return Sound::shot;
        if (beat == Beat::hit) return Sound::crash;
        return beat == Beat::move ? std::optional(Sound::tap) : std::nullopt;
    }

    [[nodiscard]] bool is_blocked(Seat seat) const {
        return is_move(instruction(seat)) && after_.pigs[seat].cell == before_.pigs[seat].cell;
    }

    void add_fight(Items& items, const Battle& shown, Beat beat) const {
        add_attacks(items, round_, step_, beat == Beat::move ? Swing::wound_up : Swing::struck);
        for (const Seat seat : both_seats) {
            if (beat >= Beat::hit && is_hit(seat)) add_burst(items, seat, shown.pigs[seat]);
        }
        for (const Seat seat : both_seats) {
            const Pig& pig = shown.pigs[seat];
            const bool bumps = beat == Beat::move && is_blocked(seat);
            const Cell way = bumps ? pig.after(instruction(seat)).cell - pig.cell : Cell{};
            add_pig(items, seat, pig, to_point(way) * bump_depth);
        }
    }

    [[nodiscard]] Message deed(Seat seat) const {
        const Message name = livery(seat).name;
        if (is_blocked(seat)) return say("{0} is blocked", name);
        switch (instruction(seat)) {
            case Instruction::forward: return say("{0} steps forward", name);
            case Instruction::back: return say("{0} steps back", name);
            case Instruction::left: return say("{0} steps left", name);
            case Instruction::right: return say("{0} steps right", name);
            case Instruction::turn_left: return say("{0} turns left", name);
            case Instruction::turn_right: return say("{0} turns right", name);
            case Instruction::fire: return say("{0} fires", name);
            default: return say("{0} punches", name);
        }
    }

    [[nodiscard]] Message hits() const {
        if (is_hit(0) && is_hit(1)) return say("Step {0}: both pigs are hit", step_ + 1);
        return say("Step {0}: {1} is hit", step_ + 1, livery(is_hit(0) ? 0 : 1).name);
    }

    const Round& round_;
    int round_number_;
    int step_;
    const Battle& before_;
    const Battle& after_;
    Preferences preferences_;
};

}  // namespace

std::vector<Frame> replay_round(const Observation& before, const Observation& after,
                                const Context& context) {
    const auto& position = after.as<Position>();
    if (position.rounds_played() != before.as<Position>().rounds_played() + 1) return {};
    std::vector<Frame> frames;
    for (int step = 0; step < position.last_round()->steps_run(); ++step) {
        const StepReplay replay(position, step, context.preferences);
        frames.push_back(replay.frame(Beat::move));
        frames.push_back(replay.frame(Beat::attack));
        if (!replay.is_hit(0) && !replay.is_hit(1)) continue;
        frames.push_back(replay.frame(Beat::hit));
        frames.push_back(replay.frame(Beat::hold));
    }
    return frames;
}

}  // namespace parlour::robot_pigs
