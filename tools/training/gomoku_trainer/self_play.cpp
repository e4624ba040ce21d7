#include "gomoku_trainer/self_play.h"

#include <cmath>

#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/fours.h"

namespace parlour::gomoku {
namespace {

constexpr int percent_exact = 10;
constexpr int percent_detours = 25;
constexpr int longest_game = 140;
constexpr search::Value noise = 10;
/// How much of a position's chance comes from what followed, and not from its own search.
constexpr double hindsight = 0.7;

Thinking thinking_for(int nodes, Seed seed) {
    Thinking thinking(highest_level, seed, {}, [] { return Duration{}; });
    thinking.limit_nodes(nodes);
    return thinking;
}

/// Whether the search settles the position without asking the network.
bool is_settled(SearchBoard& board) {
    Thinking thinking = thinking_for(1, 0);
    return board.result() || (!board.is_forced() && win_by_fours(board, thinking));
}

void record(Note& note, search::Rated<Point> found) {
    const double odds_against = std::exp(-static_cast<double>(found.value) / value_per_logit);
    note.best = static_cast<std::int16_t>(found.move);
    note.chance = static_cast<std::int16_t>(Note::certain / (1 + odds_against));
}

/// Temporal-difference learning (Sutton, 1988): a search learns from those that came after it.
void add_hindsight(std::vector<Note>& game) {
    std::optional<double> later;
    for (auto place = game.size(); place-- > 0;) {
        Note& note = game[place];
        if (note.kind != Note::main_line) continue;
        if (later) later = Note::certain - *later;
        if (note.best == no_point) continue;
        const bool proved = note.chance == 0 || note.chance == Note::certain;
        later = std::lerp(note.chance, later.value_or(note.chance), proved ? 0 : hindsight);
        note.chance = static_cast<std::int16_t>(*later);
    }
}

}  // namespace

const SearchBoard& empty_board(bool overlines_win) {
    static const std::array boards{SearchBoard(Position(training_size.width, Edges::closed, false)),
                                   SearchBoard(Position(training_size.width, Edges::closed, true))};
    return boards[overlines_win ? 1 : 0];
}

search::Rated<Point> SelfPlayer::think(SearchBoard& board, int nodes) {
    Thinking thinking = thinking_for(nodes, random_.next());
    return best_move(board, network_, table_, thinking, {.noise = noise});
}

/// The stones lie round a point that is up to `spread` from the middle.
std::vector<Point> SelfPlayer::scatter(SearchBoard& board, int stones, int spread) {
    const auto offset = [&](int most) {
        return Cell{random_.between(-most, most), random_.between(-most, most)};
    };
    const Cell centre = Cell{training_size.width / 2, training_size.height / 2} + offset(spread);
    const int reach = random_.between(2, 4);
    std::vector<Point> moves;
    while (std::ssize(moves) < stones && !board.result() && !board.is_forced()) {
        const Cell cell = centre + offset(reach);
        if (!training_size.contains(cell) || !board.is_empty(training_size.index(cell))) continue;
        moves.push_back(training_size.index(cell));
        board.play(moves.back());
    }
    return moves;
}

std::vector<Point> SelfPlayer::playable_opening(SearchBoard& board) {
    constexpr search::Value clear_lead = value_per_logit;
    constexpr int percent_uneven_kept = 10;
    const SearchBoard empty = board;
    while (true) {
        const std::vector<Point> moves =
            scatter(board, random_.between(1, 8), random_.between(1, 6));
        if (std::abs(Evaluator(board, network_).evaluate()) < clear_lead ||
            random_.percent(percent_uneven_kept)) {
            return moves;
        }
        board = empty;
    }
}

std::vector<Point> SelfPlayer::balanced_opening() {
    constexpr search::Value even = value_per_logit / 3;
    // Most openings are ruled out by a short search.
    const auto looks_even = [&](SearchBoard& board, int nodes, search::Value margin) {
        return std::abs(think(board, nodes).value) <= margin;
    };
    while (true) {
        SearchBoard board = empty_board(true);
        const std::vector<Point> moves = scatter(board, random_.between(3, 6), 3);
        if (board.is_forced() || board.is_pressed()) continue;
        if (looks_even(board, nodes_ / 50, 2 * even) && looks_even(board, nodes_, even)) {
            return moves;
        }
    }
}

std::optional<Note> SelfPlayer::try_detour(SearchBoard board) {
    Evaluator evaluator(board, network_);
    std::ignore = evaluator.evaluate();
    RatedPoints moves = evaluator.rate(board.moves());
    if (moves.size() < 2) return std::nullopt;
    std::ranges::sort(moves, std::greater(), &RatedPoint::rating);
    // Mostly a plausible move, and now and then any.
    const int rank = static_cast<int>(std::pow(moves.size(), random_.fraction()));
    Note note{Note::detour, static_cast<std::int16_t>(moves[rank].point)};
    board.play(note.move);
    if (board.is_forced() || is_settled(board)) return std::nullopt;
    record(note, think(board, nodes_));
    return note;
}

std::vector<Note> SelfPlayer::play_game() {
    const bool exact = random_.percent(percent_exact);
    SearchBoard board = empty_board(!exact);
    std::vector<Note> game{{exact ? Note::exact_start : Note::freestyle_start, no_point}};
    for (const Point point : playable_opening(board)) {
        game.push_back({Note::main_line, static_cast<std::int16_t>(point)});
    }
    for (int turn = 0; turn < longest_game && !is_settled(board); ++turn) {
        const search::Rated<Point> found = think(board, board.is_forced() ? 1 : nodes_);
        if (!board.is_forced()) {
            record(game.back(), found);
            const auto detour = random_.percent(percent_detours) ? try_detour(board) : std::nullopt;
            if (detour) game.push_back(*detour);
        }
        game.push_back({Note::main_line, static_cast<std::int16_t>(found.move)});
        board.play(found.move);
    }
    add_hindsight(game);
    return game;
}

}  // namespace parlour::gomoku
