#include "cli/terminal/terminal_game.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "cli/terminal/dialogue.h"
#include "cli/terminal/play_help.h"
#include "cli/terminal/top_ten.h"
#include "coach/hint.h"
#include "core/text.h"
#include "engines/process/command.h"
#include "formats/board_text.h"
#include "formats/save_file.h"
#include "store/game_files.h"
#include "store/system.h"
#include "table/commentary.h"
#include "table/move_text.h"

namespace parlour::cli {

TerminalGame::TerminalGame(Record record, TerminalData& data, const Budget& budget,
                           EngineMaker make_engine, const Console& console)
    : console_(console),
      data_(data),
      table_(std::move(record), {.clock = console.clock,
                                 .worker = &worker_,
                                 .budget = budget,
                                 .longest_wait = usual_longest_wait,
                                 .make_engine = std::move(make_engine)}),
      told_(table_.moves()) {
    table_.listen([this](const TableEvent& event) { on_event(event); });
}

void TerminalGame::run() {
    introduce();
    const bool was_over = table_.over();
    table_.resume();
    while (!table_.over() && !leaving_) {
        if (std::exchange(unsaved_, false)) data_.keep(table_.record());
        if (failure_) {
            say_goodbye();
            throw Error(*failure_);
        }
        tell_new_moves();
        if (people(table_.players()).empty()) show(spectator);
        if (!worker_.run_one()) take_turn(*table_.seat_on_clock());
    }
    table_.pause();
    const bool has_ended = table_.over() && !was_over;
    if (has_ended) data_.finished().add(table_.record());
    // A game in which nothing happened must not push an earlier one aside.
    if (unsaved_ || data_.has_autosave()) data_.keep(table_.record());
    if (table_.over()) {
        worker_.run_all();  // Engines hear the result.
        tell_new_moves();
        show(spectator);
        if (has_ended) show_rank(table_, data_.finished(), console_);
    }
    say_goodbye();
}

void TerminalGame::on_event(const TableEvent& event) {
    using Kind = TableEvent::Kind;
    if (event.kind == Kind::paused || event.kind == Kind::resumed) return;
    if (event.kind == Kind::stuck) {
        failure_ = stuck_text(table_.players(), event.seat, event.reason);
        return;
    }
    if (event.kind == Kind::draw_offered) return;
    if (event.kind == Kind::draw_declined) {
        notices_ += english(draw_declined_text(table_.players(), event.seat)) + '\n';
        return;
    }
    unsaved_ = true;
    if (event.kind != Kind::passed) return;
    notices_ += english(pass_text(table_.players(), event.seat)) + '\n';
}

std::string TerminalGame::name_of(Seat seat) const {
    return english(display_name(table_.players(), seat));
}

void TerminalGame::introduce() const {
    console_.out << english(table_.game().name) << " (" << table_.options().brief_text() << ")\n"
                 << english(table_.game().summary) << ".\n";
    const Players& players = table_.players();
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const bool has_level = players[seat].kind == Player::Kind::computer;
        console_.out << "Seat " << seat + 1 << ": " << name_of(seat)
                     << (has_level ? fmt::format(", level {}\n", players[seat].level) : "\n");
    }
    if (table_.over() || people(players).empty()) return;
    console_.out << "Type a move, such as "
                 << example_action(table_.standing(), table_.to_move().first()) << ", or help.\n";
}

/// A sealed move is told twice: when it is made, and again once it may be read.
void TerminalGame::tell_new_moves() {
    std::vector<ListedMove> moves = table_.moves();
    for (auto move = std::ranges::mismatch(moves, told_).in1; move != moves.end(); ++move) {
        console_.out << name_of(move->seat) << ": " << english(move->text) << '\n';
    }
    console_.out << std::exchange(notices_, {}) << std::flush;
    told_ = std::move(moves);
}

void TerminalGame::show(Viewer viewer) const {
    std::vector<std::string> times;
    times.reserve(table_.players().size());
    for (Seat seat = 0; seat < std::ssize(table_.players()); ++seat) {
        const auto left = table_.time_left(seat);
        times.push_back(name_of(seat) + ' ' + clock_text(table_.thinking_time(seat)) +
                        (left ? " (" + countdown_text(*left) + " left)" : ""));
    }
    const Observation seen = table_.observe(viewer);
    console_.out << '\n'
                 << position_text(seen) << "Time: " << join(times, ", ") << '\n'
                 << english(status_text(seen, table_.players(), table_.game())) << '\n'
                 << std::flush;
}

void TerminalGame::say_goodbye() const {
    const auto path = data_.kept_as();
    if (!path) return;
    const std::string file = engines::shell_word(path->string());
    if (table_.over()) {
        console_.out << "Until the next game, this one is kept as " << file << '\n';
    } else {
        console_.out << "The game is saved. To continue it: parlour-cli play " << file << '\n';
    }
}

void TerminalGame::take_turn(Seat seat) {
    if (needs_cover(seat) && console_.out_is_terminal) {
        show(spectator);
        wait_for_enter(
            fmt::format("Only {} may look now. Press Enter when ready. ", name_of(seat)));
        if (leaving_) return;
        // A fresh screen, so that nothing secret scrolls out of the reach of the next clearing.
        clear_screen(console_);
    }
    show(seat);
    for (bool done = false; !done;) {
        const std::string line = ask(console_, "> ").value_or("quit");
        table_.catch_up();
        if (!table_.to_move().contains(seat)) return;  // Their time ran out as they typed.
        try {
            done = obey(seat, line);
        } catch (const Error& refusal) {
            console_.out << "Sorry, " << refusal.what() << ".\n";
        }
    }
}

bool TerminalGame::needs_cover(Seat seat) const {
    if (people(table_.players()).size() < 2) return false;
    return table_.game().pace == Pace::secret_turns ||
           table_.observe(seat).sight->text_board() !=
               table_.observe(spectator).sight->text_board();
}

void TerminalGame::wait_for_enter(std::string_view prompt) {
    table_.pause();
    leaving_ = is_quit(ask(console_, prompt).value_or("quit"));
    table_.resume();
}

bool TerminalGame::obey(Seat seat, const std::string& line) {
    if (line.empty()) return false;
    const std::string word = lower_case(words(line).front());
    if (word == "save") {
        save(trimmed(std::string_view(line).substr(word.size())));
    } else if (word == "help" || word == "?") {
        console_.out << play_help(table_.game(), example_action(table_.standing(), seat));
    } else if (word == "hint") {
        give_hint();
    } else if (word == "moves") {
        list_moves(seat);
    } else {
        const bool covered = needs_cover(seat);
        act(seat, lower_case(line));
        if (covered && !leaving_) clear_screen(console_);
        return true;
    }
    return false;
}

void TerminalGame::act(Seat seat, std::string_view text) {
    if (is_quit(text)) {
        leaving_ = true;
    } else if (text == "pause") {
        clear_screen(console_);
        wait_for_enter("Paused. Press Enter to go on. ");
    } else if (text == "draw") {
        offer_draw(seat);
    } else if (text == "undo") {
        if (!table_.can_undo()) throw Error(say("there is nothing to undo"));
        table_.undo();
    } else if (text == "redo") {
        if (!table_.can_redo()) throw Error(say("there is nothing to redo"));
        table_.redo();
    } else {
        const TypedMove move = parse_typed_move(text);
        const Seat mover = move.seat.value_or(seat);
        const Refusal refusal =
            move.is_resignation() ? table_.resign(mover) : table_.submit(mover, move.action);
        if (refusal) throw Error(*refusal);
    }
}

void TerminalGame::offer_draw(Seat seat) {
    Refusal refusal = table_.offer_draw(seat);
    while (!refusal && !table_.asked_about_draw().empty()) {
        const Seat asked = table_.asked_about_draw().first();
        const std::string question =
            fmt::format("{} offers a draw. Does {} accept?", name_of(seat), name_of(asked));
        refusal = table_.answer_draw(asked, confirm(console_, question, false));
    }
    if (refusal) throw Error(*refusal);
}

void TerminalGame::save(std::string_view name) const {
    if (name.empty()) throw Error(say("save needs a file's name, as in: save mine.parlour"));
    std::filesystem::path file = typed_path(name);
    if (!file.has_extension()) file += save_extension;
    std::error_code ignored;
    if (std::filesystem::exists(file, ignored) &&
        !confirm(console_, file.string() + " exists. Replace it?", false)) {
        throw Error(say("the game was not saved there"));
    }
    const auto accepts = [this](const Message& loss) {
        return confirm(console_, "Save, though " + english(loss) + "?", false);
    };
    if (!save_game(table_.record(), file, {.accepts = accepts})) {
        throw Error(say("the game was not saved there"));
    }
    console_.out << "Saved as " << file.string() << '\n';
}

void TerminalGame::give_hint() {
    const Seat seat = *table_.seat_on_clock();
    Thinking thinking(highest_level, fresh_seed(), {.time = coach::hint_time}, steady_clock());
    const Hint hint = coach::give_hint(table_.game(), table_.standing(), seat, thinking);
    const bool was_ranked = table_.may_be_ranked();
    table_.mark_helped();
    // Saved first, so that no crash lets a helped game into the top ten.
    data_.keep(table_.record());
    console_.out << wrapped(english(coach::hint_text(hint)));
    if (was_ranked) console_.out << "With help, this game will not enter the top ten.\n";
}

void TerminalGame::list_moves(Seat seat) const {
    std::string played = told_.empty() ? "No moves so far." : "So far:";
    for (const ListedMove& move : told_) played += ' ' + english(move.text);
    console_.out << wrapped(played) << legal_text(table_.standing(), seat);
}

}  // namespace parlour::cli
