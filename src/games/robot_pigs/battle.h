#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/grid.h"
#include "core/seat.h"

/// What one step of two programs does. It is all inline, because the computer runs millions.
namespace parlour::robot_pigs {

inline constexpr int program_length = 5;
inline constexpr int fatal_damage = 3;
inline constexpr std::array<Seat, 2> both_seats{0, 1};

template <class T>
using PerPig = std::array<T, 2>;

enum class Instruction : std::uint8_t {
    forward,
    back,
    left,
    right,
    turn_left,
    turn_right,
    fire,
    punch
};
inline constexpr int instruction_count = 8;

using Program = std::array<Instruction, program_length>;

[[nodiscard]] constexpr bool is_move(Instruction instruction) {
    return instruction <= Instruction::right;
}
[[nodiscard]] constexpr bool is_attack(Instruction instruction) {
    return instruction >= Instruction::fire;
}

struct Pig {
    Cell cell;
    Direction facing = Direction::up;
    int damage = 0;

    [[nodiscard]] constexpr bool wrecked() const { return damage >= fatal_damage; }

    /// This pig after an instruction, if nothing is in its way.
    [[nodiscard]] constexpr Pig after(Instruction instruction) const {
        switch (instruction) {
            case Instruction::forward: return stepped(0);
            case Instruction::back: return stepped(2);
            case Instruction::left: return stepped(-1);
            case Instruction::right: return stepped(1);
            case Instruction::turn_left: return {cell, turned(facing, -1), damage};
            case Instruction::turn_right: return {cell, turned(facing, 1), damage};
            default: return *this;
        }
    }

    /// How many cells `target` lies in front of the pig; negative behind it.
    [[nodiscard]] constexpr int ahead(Cell target) const { return along(facing, target); }
    /// How many cells `target` lies to the pig's right; negative to its left.
    [[nodiscard]] constexpr int aside(Cell target) const {
        return along(turned(facing, 1), target);
    }

    [[nodiscard]] bool hits(Instruction instruction, Cell target) const {
        if (instruction == Instruction::fire) return aside(target) == 0 && ahead(target) > 0;
        return instruction == Instruction::punch && std::abs(target.x - cell.x) <= 1 &&
               std::abs(target.y - cell.y) <= 1;
    }

    bool operator==(const Pig&) const = default;

private:
    [[nodiscard]] constexpr Pig stepped(int quarter_turns) const {
        return {cell + offset(turned(facing, quarter_turns)), facing, damage};
    }
    [[nodiscard]] constexpr int along(Direction way, Cell target) const {
        return (target.x - cell.x) * offset(way).x + (target.y - cell.y) * offset(way).y;
    }
};

struct Battle {
    Size arena;
    PerPig<Pig> pigs;

    /// The pigs start on opposite edges, each one column to its own right of the centre line.
    [[nodiscard]] static constexpr Battle opening(int side) {
        return {{side, side},
                {{{{side / 2, side - 1}, Direction::up}, {{side / 2 - 1, 0}, Direction::down}}}};
    }

    [[nodiscard]] bool over() const { return pigs[0].wrecked() || pigs[1].wrecked(); }

    /// Moves and turns come first, then attacks.
    void step(PerPig<Instruction> instructions) {
        const PerPig<Pig> aims{pigs[0].after(instructions[0]), pigs[1].after(instructions[1])};
        const PerPig<Cell> stood{pigs[0].cell, pigs[1].cell};
        for (const Seat seat : both_seats) {
            const Cell aim = aims[seat].cell;
            const bool blocked = !arena.contains(aim) || aim == stood[opponent(seat)] ||
                                 aim == aims[opponent(seat)].cell;
            pigs[seat].facing = aims[seat].facing;
            if (!blocked) pigs[seat].cell = aim;
        }
        for (const Seat seat : both_seats) {
            Pig& other = pigs[opponent(seat)];
            if (pigs[seat].hits(instructions[seat], other.cell)) ++other.damage;
        }
    }

    bool operator==(const Battle&) const = default;
};

}  // namespace parlour::robot_pigs
