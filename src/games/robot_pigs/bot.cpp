#include "games/robot_pigs/bot.h"

#include <algorithm>

#include "games/robot_pigs/evaluation.h"
#include "games/robot_pigs/rules.h"
#include "search/habits.h"
#include "search/matrix_game.h"

namespace parlour::robot_pigs {
namespace {

using Guesses = std::vector<Guess<Program>>;

struct Skill {
    int programs;          ///< How many it weighs for each side.
    int tries;             ///< How hard it looks for each of them.
    int careless_percent;  ///< How often it plans as if the other pig would stay put.
    double wariness;       ///< How much it heeds habits and a waiting laser, from 0 to 1.
};

constexpr std::array<Skill, highest_level> skills{{
    {1, 8, 100, 0.3},
    {3, 20, 40, 0.8},
    {5, 40, 20, 1},
    {9, 70, 10, 1},
    {18, 130, 5, 1},
    {60, 300, 0, 1},
}};

constexpr int solver_iterations = 60;
/// About how many programs a person would think of in one position.
constexpr int usual_variety = 30;
/// Programs that are played more rarely than this are not worth answering.
constexpr double least_chance = 0.005;
constexpr Program standing_still{Instruction::turn_left, Instruction::turn_right,
                                 Instruction::turn_left, Instruction::turn_right,
                                 Instruction::turn_left};
/// The first program that everybody tries.
constexpr Program standing_guard{Instruction::fire, Instruction::fire, Instruction::fire,
                                 Instruction::fire, Instruction::fire};

/// Changes one instruction, or puts a new one in and lets the last drop out.
Program varied(Program program, Random& random) {
    const int step = random.below(program_length);
    if (random.percent(30)) std::shift_right(program.begin() + step, program.end(), 1);
    program[step] = static_cast<Instruction>(random.below(instruction_count));
    return program;
}

Guesses likely(const std::vector<Program>& programs, const Mix& mix, double share) {
    Guesses guesses;
    for (std::size_t index = 0; index < programs.size(); ++index) {
        if (mix[index] >= least_chance) guesses.push_back({programs[index], mix[index] * share});
    }
    return guesses;
}

/// A round has 8^5 programs a side, too many to solve. So this solves a game of a few, adds each
/// side's answer to the other's mix, and repeats: the double oracle of McMahan, Gordon and Blum
/// (2003). The opponent is held to its habits for their share of the time, which punishes them
/// without making the computer predictable in turn (Johanson, Zinkevich and Bowling, 2007).
class Planner {
public:
    Planner(const Position& position, Seat seat, Thinking& thinking)
        : battle_(position.battle()),
          seat_(seat),
          thinking_(thinking),
          skill_(skills[thinking.level() - lowest_level]),
          habits_(habits(position.recent_programs(opponent(seat)), usual_variety)) {
        for (auto& habit : habits_) {
            habit.chance *= skill_.wariness;
            free_share_ -= habit.chance;
        }
    }

    Program choose() {
        const double guarding = free_share_ * skill_.wariness / 2;
        const Program obvious =
            own_answer({{standing_still, free_share_ - guarding}, {standing_guard, guarding}});
        if (thinking_.random().percent(skill_.careless_percent)) return obvious;

        add_own(obvious);
        add_other(standing_guard);
        Equilibrium mixes{{1}, {1}};
        for (int count = 1; count < skill_.programs; ++count) {
            const Program own = own_answer(likely(others_, mixes.columns, free_share_));
            add_other(other_answer(likely(owns_, mixes.rows, 1)));
            add_own(own);
            Equilibrium solved = solve_matrix_game(payoffs_, solver_iterations, thinking_);
            if (thinking_.exhausted()) break;  // A half-solved game is worse than the last one.
            mixes = std::move(solved);
        }
        return owns_[draw_from(mixes.rows, thinking_.random())];
    }

private:
    double value(const Program& own, const Program& other) {
        thinking_.spend();
        return round_value(battle_, seat_, own, other);
    }

    double value_against(const Program& own, const Guesses& others) {
        double sum = 0;
        for (const auto& [other, chance] : others) sum += chance * value(own, other);
        return sum;
    }

    /// Hill climbing, from the best of some random programs.
    template <class Worth>
    Program climb(Worth worth_of) {
        Random& random = thinking_.random();
        Program best = random_program(random);
        double best_worth = worth_of(best);
        for (int tried = 1; tried < skill_.tries && !thinking_.exhausted(); ++tried) {
            const Program next =
                tried < skill_.tries / 4 ? random_program(random) : varied(best, random);
            if (const double worth = worth_of(next); worth >= best_worth) {
                best = next;
                best_worth = worth;
            }
        }
        return best;
    }

    Program own_answer(Guesses others) {
        others.insert(others.end(), habits_.begin(), habits_.end());
        return climb([&](const Program& own) { return value_against(own, others); });
    }

    Program other_answer(const Guesses& owns) {
        return climb([&](const Program& other) {
            double sum = 0;
            for (const auto& [own, chance] : owns) sum -= chance * value(own, other);
            return sum;
        });
    }

    double payoff(const Program& own, const Program& other) {
        return free_share_ * value(own, other) + value_against(own, habits_);
    }

    void add_own(const Program& own) {
        owns_.push_back(own);
        std::vector<double>& row = payoffs_.emplace_back();
        for (const Program& other : others_) row.push_back(payoff(own, other));
    }

    void add_other(const Program& other) {
        others_.push_back(other);
        for (std::size_t row = 0; row < owns_.size(); ++row) {
            payoffs_[row].push_back(payoff(owns_[row], other));
        }
    }

    Battle battle_;
    Seat seat_;
    Thinking& thinking_;
    Skill skill_;
    Guesses habits_;
    double free_share_ = 1;  ///< The chance that the opponent keeps to none of its habits.
    std::vector<Program> owns_;
    std::vector<Program> others_;
    Payoffs payoffs_;
};

}  // namespace

std::string choose_program(const Observation& seen, Thinking& thinking) {
    const double lead = seen.scores[*seen.viewer] - seen.scores[opponent(*seen.viewer)];
    thinking.report_outlook(lead / fatal_damage);
    return Position::notation(Planner(seen.as<Position>(), *seen.viewer, thinking).choose());
}

}  // namespace parlour::robot_pigs
