#include <algorithm>

#include "core/text.h"
#include "formats/boards.h"
#include "formats/line_of_play.h"
#include "formats/othello.h"
#include "formats/text_lines.h"
#include "table/history.h"

namespace parlour::obf {
namespace {

constexpr int side = 8;
constexpr std::size_t square_count = side * side;

/// `x`, `o` or `.` for the signs that Othello programs use; 0 for any other.
char mark_of(char sign) {
    if (std::string_view("Xx*Bb").find(sign) != std::string_view::npos) return 'x';
    if (std::string_view("OoWw").find(sign) != std::string_view::npos) return 'o';
    return sign == '-' || sign == '.' ? '.' : 0;
}

struct Position {
    std::string marks;  // The squares, and then the side to move.
    std::string_view scores;

    /// Rather than a title, or a ruled line.
    [[nodiscard]] bool is_meant() const {
        return marks.size() > square_count / 2 && marks.find_first_not_of('.') != std::string::npos;
    }
};

Position position_in(std::string_view line) {
    Position position;
    for (; !line.empty() && position.marks.size() <= square_count; line.remove_prefix(1)) {
        const char sign = line.front();
        if (mark_of(sign) != 0) {
            position.marks += mark_of(sign);
        } else if (std::string_view(" \t,\"").find(sign) == std::string_view::npos) {
            break;
        }
    }
    position.scores = line;
    return position;
}

Record build(const Position& position) {
    LineBuilder line(record_to_fill("reversi", {{"size", std::to_string(side)}}));
    const auto rows = line.now().observe(spectator).sight->text_board().rows;
    Step edit{.kind = Step::Kind::edit};
    for (int index = 0; index < side * side; ++index) {
        const Cell cell{index % side, index / side};
        const char mark = position.marks[index];
        if (mark == '.' && rows[cell.y][cell.x] == '.') continue;
        edit.text.append({mark, ':'}).append(cell_name(cell)).append(" ");
    }
    edit.text += turn_edit(position.marks.back() == 'x' ? 0 : 1);
    const auto start = position.scores.find_first_not_of("; \t,\"");
    if (start != std::string_view::npos) edit.comment = position.scores.substr(start);
    line.add(std::move(edit));
    return std::move(line).finish();
}

}  // namespace

bool recognises(std::string_view text) {
    for (TextLines lines(text); lines.next();) {
        if (position_in(lines.text()).is_meant()) return true;
    }
    return false;
}

Collection read(const SharedText& text) {
    Collection collection;
    for (TextLines lines(*text); lines.next();) {
        const Position position = position_in(lines.text());
        if (!position.is_meant()) {
            collection.whole = false;
            continue;
        }
        const bool is_exact = position.scores.empty() || mark_of(position.scores.front()) == 0;
        if (position.marks.size() <= square_count || position.marks.back() == '.' || !is_exact) {
            throw error_at_line(
                lines.number(),
                say("a position is 64 squares, each X, O or -, and then X or O for the mover"));
        }
        const auto title = [position] {
            const auto empty = static_cast<int>(std::ranges::count(position.marks, '.'));
            return english(say_count(empty, "{0} empty square, {1} to move",
                                     "{0} empty squares, {1} to move",
                                     position.marks.back() == 'x' ? "Black" : "White"));
        };
        collection.add({title, [text, position](Purpose) { return build(position); }});
    }
    if (collection.games.empty()) throw Error(say("it has no line of 64 squares"));
    return collection;
}

Refusal check(const Record& record) {
    if (board_game_of(record) == BoardGame::reversi && board_of(record).side == side)
        return allowed;
    return say("an .obf file holds only reversi on 8×8");
}

std::string write(const Record& record) {
    const History history(record);
    const State& state = history.now().state();
    std::string text = upper_case(join(state.observe(spectator).sight->text_board().rows, ""));
    std::ranges::replace(text, '.', '-');
    text += state.to_move().contains(1) ? " O;" : " X;";
    // A comment on a set-up position is where read() puts the scores.
    const Step& last = record.tree.step(record.current);
    const bool has_scores = last.kind == Step::Kind::edit && !last.comment.empty() &&
                            last.comment.find_first_of("\r\n") == std::string::npos;
    return text + (has_scores ? " " + last.comment + ";\n" : "\n");
}

}  // namespace parlour::obf
