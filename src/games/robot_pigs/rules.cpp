#include "games/robot_pigs/rules.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::robot_pigs {
namespace {

constexpr std::array<std::string_view, instruction_count> instruction_words{
    "forward", "back", "left", "right", "turn-left", "turn-right", "fire", "punch"};
constexpr std::string_view pig_marks = "xo";

Instruction parse_instruction(std::string_view word) {
    const auto* const found = std::ranges::find(instruction_words, word);
    if (found == instruction_words.end()) {
        throw Error(say("{0} is not one of the instructions {1}", quote(word),
                        join({instruction_words.begin(), instruction_words.end()}, ", ")));
    }
    return static_cast<Instruction>(found - instruction_words.begin());
}

Message describe(std::string_view mark, const Pig& pig) {
    return say("{0} faces {1}, damage {2} of {3}", mark, facing_name(pig), pig.damage,
               fatal_damage);
}

Round run_round(Battle battle, const PerPig<Program>& programs) {
    Round round{programs, {battle}};
    for (int step = 0; step < program_length && !battle.over(); ++step) {
        battle.step({programs[0][step], programs[1][step]});
        round.stages.push_back(battle);
    }
    return round;
}

void program_fields(const Form& form, Program& program) {
    form.each(program, [](const Form& step, Instruction& instruction) {
        step.choice(instruction, instruction_words);
    });
}

void pigs_fields(const Form& form, Battle& battle) {
    form.each(battle.pigs, [&battle](const Form& item, Pig& pig) {
        item["cell"].cell(pig.cell, battle.arena);
        item["facing"].direction(pig.facing);
        item["damage"].number(pig.damage, 0, fatal_damage);
    });
    form.require(battle.pigs[0].cell != battle.pigs[1].cell, say("on two different cells"));
}

void round_fields(const Form& form, Round& round, const Battle& now) {
    form["programs"].each(round.programs, program_fields);
    form["stages"].list(round.stages, 2, program_length + 1, [&](const Form& stage, Battle& then) {
        then.arena = now.arena;
        pigs_fields(stage, then);
    });
    form["stages"].require(
        round == run_round(round.stages.front(), round.programs) && round.stages.back() == now,
        say("the steps by which the programs led to the pigs' places"));
}

}  // namespace

Message facing_name(const Pig& pig) {
    const std::array names{say("up"), say("right"), say("down"), say("left")};
    return names[static_cast<int>(pig.facing)];
}

Program random_program(Random& random) {
    Program program;
    for (Instruction& instruction : program) {
        instruction = static_cast<Instruction>(random.below(instruction_count));
    }
    return program;
}

Position::Position(const Start& start) : battle_(Battle::opening(start.options.integer("size"))) {}

SeatSet Position::to_move() const {
    return battle_.over() ? SeatSet{} : SeatSet{0, 1};
}

std::optional<Outcome> Position::outcome() const {
    if (!battle_.over()) return std::nullopt;
    for (const Seat seat : both_seats) {
        if (!battle_.pigs[seat].wrecked()) return Outcome{{seat}, say("three hits landed")};
    }
    return Outcome{{}, say("both pigs took their third hit at once")};
}

Scores Position::scores() const {
    return {1.0 * battle_.pigs[1].damage, 1.0 * battle_.pigs[0].damage};
}

Program Position::parse(std::string_view text) {
    std::vector<Instruction> given;
    for (const std::string_view word : split(text, ',')) {
        given.push_back(parse_instruction(trimmed(word)));
    }
    if (given.size() != program_length) {
        throw Error(
            say("a program has five instructions with commas between them, not {0}", given.size()));
    }
    Program program;
    std::ranges::copy(given, program.begin());
    return program;
}

std::string Position::notation(const Program& program) {
    std::vector<std::string> parts;
    for (const Instruction instruction : program) {
        parts.emplace_back(instruction_words[static_cast<int>(instruction)]);
    }
    return join(parts, ",");
}

void Position::resolve(const PerSeat<Program>& programs) {
    last_round_ = run_round(battle_, {programs[0], programs[1]});
    battle_ = last_round_->stages.back();
    ++rounds_played_;
    for (const Seat seat : both_seats) {
        std::vector<Program>& recent = recent_programs_[seat];
        recent.insert(recent.begin(), programs[seat]);
        if (recent.size() > rounds_remembered) recent.pop_back();
    }
}

TextBoard Position::text_board() const {
    TextBoard board{.rows = text_rows(battle_.arena, [](Cell /*cell*/) { return '.'; })};
    for (const Seat seat : both_seats) {
        const Pig& pig = battle_.pigs[seat];
        board.rows[pig.cell.y][pig.cell.x] = pig_marks[seat];
        board.notes.push_back(describe(pig_marks.substr(seat, 1), pig));
    }
    return board;
}

void Position::fields(const Form& form) {
    form["size"].fixed(battle_.arena.width);
    pigs_fields(form["pigs"], battle_);
    form["last_round"].optional(last_round_, [this](const Form& last, Round& round) {
        round_fields(last, round, battle_);
    });
    form["rounds_played"].number(rounds_played_, last_round_ ? 1 : 0,
                                 last_round_ ? Form::plenty : 0);
    const int known = std::min(rounds_played_, rounds_remembered);
    form["recent_programs"].each(recent_programs_, [known](const Form& seat, auto& programs) {
        seat.list(programs, known, known, program_fields);
    });
}

}  // namespace parlour::robot_pigs
