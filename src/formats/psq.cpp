#include "formats/psq.h"

#include <fmt/core.h>

#include "core/text.h"
#include "formats/boards.h"
#include "formats/line_of_play.h"
#include "formats/players.h"
#include "formats/text_lines.h"

namespace parlour::psq {
namespace {

constexpr std::string_view header_word = "piskvorky";
constexpr std::string_view separators = " \t,;\"";
/// Two computers' levels, as Gomocup's files have them, and which of the two began.
constexpr std::string_view usual_levels = "11:11";
constexpr std::size_t most_lines_below = 20;
constexpr int longest_kept_line = 200;

struct Move {
    Cell cell;
    Duration thought{};
    int line = 0;
};

struct File {
    int side = 0;
    std::string levels;
    bool second_began = false;
    std::vector<Move> moves;
    std::vector<std::string> names;
    std::vector<std::string> codes;
    bool has_title = false;
};

bool is_header(std::string_view line) {
    return lower_case(take_word(line, separators).substr(0, header_word.size() + 1)) == header_word;
}

void read_header(std::string_view line, File& file) {
    take_word(line, separators);
    const auto width = parse_integer(take_word(line, " \t\"xX"));
    const auto height = parse_integer(take_word(line, " \t,;\"xX"));
    if (!width || !height) throw Error(say("it should be like Piskvorky 20x20, 11:11, 0"));
    if (width != height) {
        throw Error(say("the board is {0}×{1}, and Parlour's are square", *width, *height));
    }
    file.side = *width;
    file.levels = printable(take_word(line, separators), longest_kept_line);
    file.second_began = take_word(line, separators) == "1";
}

/// Empty unless the line begins with two numbers.
std::optional<Move> read_move(std::string_view line) {
    const auto x = parse_integer(take_word(line, separators));
    const auto y = parse_integer(take_word(line, separators));
    if (!x || !y || *x < 0 || *y < 0) return std::nullopt;
    const int time = parse_integer(take_word(line, separators)).value_or(0);
    return Move{{*x - 1, *y - 1}, Duration(std::max(time, 0))};
}

void read_line(const TextLines& lines, File& file) {
    std::string_view line = lines.text();
    if (auto move = read_move(line)) {
        if (!file.names.empty() || !file.codes.empty()) {
            throw Error(say("a move follows a line that is no move; each is x,y or x,y,time"));
        }
        move->line = lines.number();
        file.moves.push_back(*move);
        check_line_length(file.moves.size());
        return;
    }
    if (file.codes.size() == most_lines_below) throw Error(say("it is not a move, as x,y,time"));
    const std::string kept = printable(line, longest_kept_line);
    const bool is_code = parse_integer(take_word(line, ",;\t\"")).has_value();
    const bool is_name = !is_code && file.names.size() < 2 && file.codes.empty();
    (is_name ? file.names : file.codes).push_back(kept);
}

File parse(std::string_view text) {
    File file;
    TextLines lines(text);
    while (lines.next() && !is_header(lines.text())) file.has_title = true;
    if (lines.text().empty()) throw Error(say("it has no line like Piskvorky 20x20, 11:11, 0"));
    try {
        read_header(lines.text(), file);
        while (lines.next()) read_line(lines, file);
    } catch (const Error& error) {
        throw error_at_line(lines.number(), error.message());
    }
    return file;
}

/// Gomocup's archives end with the winner and the tournament: `1,Freestyle20`.
std::optional<std::string> stated_five(const std::vector<std::string>& codes) {
    if (codes.empty()) return std::nullopt;
    std::string_view line = codes.back();
    take_word(line, separators);
    return five_named(take_word(line, separators));
}

Record build(const File& file, std::string_view five) {
    Record record = record_to_fill(
        "gomoku", {{"size", std::to_string(file.side)}, {"five", std::string(five)}});
    for (Seat seat = 0; seat < std::ssize(file.names); ++seat) {
        record.players[file.second_began ? opponent(seat) : seat].name =
            clean_name(file.names[seat]);
    }
    auto& kept = record.tree.step(MoveTree::root).properties[kept_lines];
    kept = {file.levels, file.second_began ? "1" : "0"};
    kept.insert(kept.end(), file.codes.begin(), file.codes.end());

    const BoardKind board = board_of(record);
    LineBuilder line(std::move(record));
    for (const auto& [cell, thought, number] : file.moves) {
        try {
            if (!board.contains(cell)) {
                throw Error(say("{0},{1} is off the board, whose points count from 1 to {2}",
                                cell.x + 1, cell.y + 1, board.side));
            }
            line.add({.seat = line.mover(), .text = board.name_of(cell), .thought = thought});
        } catch (const Error& error) {
            throw error_at_line(number, error.message());
        }
    }
    return std::move(line).finish();
}

/// What was read from a file of this kind, or else the usual.
File kept_in(const Record& record) {
    File file{.levels = std::string(usual_levels), .codes = {"-1"}};
    const auto& properties = record.tree.step(MoveTree::root).properties;
    const auto kept = properties.find(kept_lines);
    if (kept == properties.end() || kept->second.size() < 2) return file;
    if (!kept->second[0].empty()) file.levels = printable(kept->second[0], longest_kept_line);
    file.second_began = kept->second[1] == "1";
    file.codes.assign(kept->second.begin() + 2, kept->second.end());
    return file;
}

std::string names_text(const Record& record, bool second_began) {
    if (recorded_name(record.players, 0).empty() && recorded_name(record.players, 1).empty()) {
        return "";
    }
    std::string text;
    for (const Seat listed : {0, 1}) {
        const Seat seat = second_began ? opponent(listed) : listed;
        const std::string name = recorded_name(record.players, seat);
        // A name that begins with a number could be taken for a move or a code.
        std::string_view rest = name;
        const bool is_plain = !name.empty() && !parse_integer(take_word(rest, separators));
        text += (is_plain ? name : "Player " + (name.empty() ? std::to_string(seat + 1) : name));
        text += '\n';
    }
    return text;
}

}  // namespace

bool recognises(std::string_view text) {
    for (TextLines lines(text); lines.next();) {
        if (is_header(lines.text())) return true;
    }
    return false;
}

Collection read(const SharedText& text) {
    const File file = parse(*text);
    const auto open = [file](Purpose) {
        return with_likely_five(stated_five(file.codes), file.side,
                                [&](std::string_view five) { return build(file, five); });
    };
    return {.games = {{[] { return std::string(); }, open}}, .whole = !file.has_title};
}

Refusal check(const Record& record) {
    if (board_game_of(record) != BoardGame::gomoku) return say("a .psq file holds only gomoku");
    if (record.start.options.flag("wrap")) {
        return say("a .psq file cannot say that lines run across the edges");
    }
    for (const Step* step : steps_played(record)) {
        if (step->kind == Step::Kind::edit) {
            return say("a .psq file cannot hold set-up stones, or a move out of turn");
        }
    }
    return allowed;
}

std::string write(const Record& record) {
    const BoardKind board = board_of(record);
    const File kept = kept_in(record);
    std::string text =
        fmt::format("Piskvorky {0}x{0}, {1}, {2:d}\n", board.side, kept.levels, kept.second_began);
    Standing now(record);
    for (const Step* step : steps_played(record)) {
        now.retake(*step);
        if (is_ending(*step)) continue;
        const Cell cell = board.cell_named(step->text).value();
        text += fmt::format("{},{},{}\n", cell.x + 1, cell.y + 1, step->thought.count());
    }
    text += names_text(record, kept.second_began);
    for (const std::string& code : kept.codes) text += printable(code, longest_kept_line) + '\n';

    const std::string& five = record.start.options.word("five");
    if (kept.codes.size() < 2 && five != usual_five(board.side)) {
        const auto outcome = now.observe(spectator).outcome;
        const int winner = outcome && !outcome->winners.empty() ? outcome->winners.first() + 1 : 0;
        text += fmt::format("{},{}\n", winner, name_of_five(five));
    }
    return text;
}

}  // namespace parlour::psq
