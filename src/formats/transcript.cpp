#include <algorithm>

#include "core/text.h"
#include "formats/boards.h"
#include "formats/line_of_play.h"
#include "formats/othello.h"
#include "formats/text_lines.h"

namespace parlour::transcript {
namespace {

constexpr int usual_side = 8;
constexpr std::string_view separators = " \t,;\"\r\n";
/// The board's empty squares, and one more so that a move after the end is told as that.
constexpr std::size_t most_moves = 61;

/// The squares that a text names, without its passes and move numbers.
struct Squares {
    std::vector<std::string> names;
    bool run_together = false;
    std::string_view stray;  ///< From the first thing that is none of these.
};

/// The length of the pass or the move's number that begins `word`; 0 if there is none.
std::size_t filler_length(std::string_view word) {
    const std::string start = lower_case(word.substr(0, pass_action.size()));
    for (const std::string_view sign : {"pass", "pa", "ps", "--", "-"}) {
        if (start.starts_with(sign)) return sign.size();
    }
    const auto digits = std::min(start.find_first_not_of("0123456789"), start.size());
    return is_move_number(start.substr(0, digits + 1)) ? digits + 1 : 0;
}

bool begins_with_square(std::string_view word) {
    return word.size() >= 2 && (word[0] | ' ') >= 'a' && (word[0] | ' ') <= 'h' && word[1] >= '1' &&
           word[1] <= '8';
}

Squares squares_in(std::string_view text) {
    Squares squares;
    for (auto word = take_word(text, separators);
         !word.empty() && squares.names.size() < most_moves;) {
        if (begins_with_square(word)) {
            squares.names.push_back(lower_case(word.substr(0, 2)));
            word.remove_prefix(2);
            if (begins_with_square(word)) squares.run_together = true;
        } else if (const auto length = filler_length(word)) {
            word.remove_prefix(length);
        } else {
            squares.stray = word;
            break;
        }
        if (word.empty()) word = take_word(text, separators);
    }
    return squares;
}

bool is_first_move(std::string_view square) {
    return square == "d3" || square == "c4" || square == "f5" || square == "e6";
}

/// One game, which may be wrapped over several lines.
struct Game {
    std::string squares;  // Two characters each.
    int line = 0;

    /// A line that begins with an opening move is a new game if it needs a square that is taken,
    /// or if its moves run together, as those of a whole transcript do.
    [[nodiscard]] bool goes_on_with(const Squares& next) const {
        const auto is_taken = [this](const std::string& name) {
            return squares.find(name) != std::string::npos;
        };
        return !is_first_move(next.names.front()) ||
               (!next.run_together && std::ranges::none_of(next.names, is_taken));
    }
};

Record replay(std::string_view squares) {
    LineBuilder line(record_to_fill("reversi", {{"size", std::to_string(usual_side)}}));
    for (; !squares.empty(); squares.remove_prefix(2)) {
        if (!line.now().over() && line.now().state().must_pass(line.mover())) {
            line.add({.seat = line.mover(), .text = std::string(pass_action), .automatic = true});
        }
        line.add({.seat = line.mover(), .text = std::string(squares.substr(0, 2))});
    }
    return std::move(line).finish();
}

Collection::Entry entry_of(const Game& game) {
    const auto open = [game](Purpose) {
        try {
            return replay(game.squares);
        } catch (const Error& error) {
            throw error_at_line(game.line, error.message());
        }
    };
    return {[game] { return game.squares; }, open};
}

}  // namespace

bool recognises(std::string_view text) {
    for (TextLines lines(text); lines.next();) {
        const Squares squares = squares_in(lines.text());
        if (!squares.names.empty()) return is_first_move(squares.names.front());
    }
    return false;
}

Collection read(const SharedText& text) {
    Collection collection;
    std::optional<Game> game;
    for (TextLines lines(*text); lines.next();) {
        const std::string_view moves = lines.text().substr(0, lines.text().find_first_of("#%"));
        const Squares squares = squares_in(moves);
        if (moves != lines.text() || !squares.stray.empty()) collection.whole = false;
        if (squares.names.empty()) continue;  // A title.
        if (!squares.stray.empty()) {
            throw error_at_line(lines.number(),
                                say("{0} is not a square from a1 to h8", quote(squares.stray)));
        }
        if (!game || !game->goes_on_with(squares)) {
            if (game) collection.add(entry_of(*game));
            game = Game{.line = lines.number()};
        }
        game->squares += join(squares.names, "");
        if (game->squares.size() >= 2 * most_moves) {
            throw error_at_line(lines.number(),
                                say("a game has at most {0} moves", most_moves - 1));
        }
    }
    if (!game) throw Error(say("it has no moves"));
    collection.add(entry_of(*game));
    return collection;
}

Refusal check(const Record& record) {
    if (board_game_of(record) != BoardGame::reversi || board_of(record).side != usual_side) {
        return say("a transcript holds only reversi on 8×8");
    }
    const auto steps = steps_played(record);
    const auto is_edit = [](const Step* step) { return step->kind == Step::Kind::edit; };
    if (std::ranges::any_of(steps, is_edit)) return say("a transcript cannot hold set-up discs");
    if (steps.empty() || is_ending(*steps.front())) return say("a transcript needs a move");
    return allowed;
}

std::string write(const Record& record) {
    std::string text;
    for (const Step* step : steps_played(record)) {
        if (step->text != pass_action) text += step->text;
    }
    return text + '\n';
}

}  // namespace parlour::transcript
