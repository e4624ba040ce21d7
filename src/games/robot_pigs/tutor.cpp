#include "games/robot_pigs/tutor.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "games/robot_pigs/rules.h"

namespace parlour::robot_pigs {
namespace {

/// The hits of one round.
struct Exchange {
    int landed = 0;
    int taken = 0;
};

/// Over all the programs that the other pig could run.
struct Prospects {
    int most_taken = 0;
    int ahead = 0;  ///< The programs against which it lands more hits than it takes.
    int behind = 0;
    int count = 0;
};

class TriedProgram {
public:
    TriedProgram(const Battle& battle, Seat seat, const Program& own)
        : start_(battle), seat_(seat), own_(own) {}

    [[nodiscard]] Exchange against(const Program& other) const {
        Battle battle = start_;
        for (int step = 0; step < program_length; ++step) battle = after(battle, step, other[step]);
        return hits_until(battle);
    }

    [[nodiscard]] Exchange against_only(Instruction instruction) const {
        Program other;
        other.fill(instruction);
        return against(other);
    }

    /// Most programs lead to the same few battles, so it follows those, and counts the ways there.
    [[nodiscard]] Prospects against_all() const {
        std::map<Battle, int, InAnyOrder> ways{{start_, 1}};
        for (int step = 0; step < program_length; ++step) {
            for (const auto& [battle, count] : std::exchange(ways, {})) {
                for (int other = 0; other < instruction_count; ++other)
                    ways[after(battle, step, static_cast<Instruction>(other))] += count;
            }
        }
        Prospects all;
        for (const auto& [battle, count] : ways) {
            const auto [landed, taken] = hits_until(battle);
            all.most_taken = std::max(all.most_taken, taken);
            all.ahead += landed > taken ? count : 0;
            all.behind += landed < taken ? count : 0;
            all.count += count;
        }
        return all;
    }

private:
    struct InAnyOrder {
        static auto key(const Battle& battle) {
            const auto& [one, other] = battle.pigs;
            return std::tie(one.cell, one.facing, one.damage, other.cell, other.facing,
                            other.damage);
        }
        bool operator()(const Battle& one, const Battle& other) const {
            return key(one) < key(other);
        }
    };

    [[nodiscard]] Battle after(Battle battle, int step, Instruction other) const {
        PerPig<Instruction> both{other, other};
        both[seat_] = own_[step];
        if (!battle.over()) battle.step(both);
        return battle;
    }

    [[nodiscard]] Exchange hits_until(const Battle& end) const {
        const auto hits_on = [&](Seat seat) {
            return end.pigs[seat].damage - start_.pigs[seat].damage;
        };
        return {hits_on(opponent(seat_)), hits_on(seat_)};
    }

    const Battle& start_;
    Seat seat_;
    Program own_;
};

bool is_clean(Exchange exchange) {
    return exchange.landed > 0 && exchange.taken == 0;
}

Message why_against_a_guess(const Position& position, Seat seat, const TriedProgram& program,
                            std::string_view name) {
    const auto& recent = position.recent_programs(opponent(seat));
    if (const Exchange again = recent.empty() ? Exchange{} : program.against(recent.front());
        is_clean(again)) {
        return say_count(
            again.landed,
            "{1} lands {0} hit and takes none, if the other pig repeats its last program",
            "{1} lands {0} hits and takes none, if the other pig repeats its last program", name);
    }
    if (const Exchange firing = program.against_only(Instruction::fire); is_clean(firing)) {
        return say_count(
            firing.landed, "{1} lands {0} hit and takes none, if the other pig stands and fires",
            "{1} lands {0} hits and takes none, if the other pig stands and fires", name);
    }
    // A pig that only turns is a target that neither moves nor attacks.
    if (const Exchange still = program.against_only(Instruction::turn_left); is_clean(still)) {
        return say_count(still.landed, "{1} lands {0} hit if the other pig stands still",
                         "{1} lands {0} hits if the other pig stands still", name);
    }
    return {};
}

Message explain(const Observation& seen, std::string_view action, Thinking& /*thinking*/) {
    const auto& position = seen.as<Position>();
    const Seat seat = *seen.viewer;
    const TriedProgram program(position.battle(), seat, Position::parse(action));
    const Prospects all = program.against_all();
    if (all.ahead == all.count) {
        return say("{0} lands more hits than it takes, whatever the other pig does", action);
    }
    if (all.most_taken == 0 && all.ahead > 0) {
        return say("{0} may land a hit, and takes none whatever the other pig does", action);
    }
    if (Message said = why_against_a_guess(position, seat, program, action); !said.empty())
        return said;
    if (all.most_taken == 0) return say("{0} takes no hit, whatever the other pig does", action);
    constexpr int worth_a_word = 5;
    const int ahead = 100 * all.ahead / all.count;
    if (ahead < worth_a_word || all.ahead < 2 * all.behind) return {};
    // Rounded up, so that a risk is never called none.
    const int behind = (100 * all.behind + all.count - 1) / all.count;
    return say("{0} comes out ahead against {1}% of all programs, and behind against {2}%", action,
               ahead, behind);
}

}  // namespace

Tutor tutor() {
    return {.explain = explain};
}

}  // namespace parlour::robot_pigs
