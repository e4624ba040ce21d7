#include <ostream>

#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/shared_arguments.h"
#include "cli/terminal/dialogue.h"
#include "cli/terminal/terminal_game.h"
#include "core/text.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

void check_has_turns(const GameModel& game) {
    if (game.pace != Pace::real_time) return;
    throw Error(say("{0} runs in real time, so it needs the desktop app", game.id));
}

const GameModel& game_called(std::string_view answer, const std::vector<const GameModel*>& menu) {
    if (const auto number = parse_integer(answer)) {
        if (*number >= 1 && *number <= std::ssize(menu)) return *menu[*number - 1];
        throw Error(say("the numbers go from 1 to {0}", menu.size()));
    }
    const GameModel& game = find_game(answer).model;
    check_has_turns(game);
    return game;
}

/// Null if the person leaves instead.
const GameModel* choose_game(const Console& console) {
    std::vector<const GameModel*> menu;
    for (const Game& game : catalog()) {
        if (game.model.pace == Pace::real_time) continue;
        menu.push_back(&game.model);
        console.out << fmt::format("{:>2}  {:<15} {}\n", menu.size(), game.model.id,
                                   english(game.model.summary));
    }
    while (true) {
        const auto answer = ask(console, "Which game? Type its number or name, or quit: ");
        if (!answer || is_quit(*answer)) return nullptr;
        try {
            if (!answer->empty()) return &game_called(*answer, menu);
        } catch (const Error& refusal) {
            console.out << "Sorry, " << refusal.what() << ".\n";
        }
    }
}

bool asks_for_nothing_special(const PositionRequest& position) {
    return position.preset.empty() && position.settings.empty() && !position.seed &&
           position.moves.empty() && !position.time_limit && position.players.empty();
}

/// The autosaved game that the person wants to go on with, if there is one. Read as an autosave
/// rather than opened as a file, it can still enter a top ten.
std::optional<Record> game_to_resume(TerminalData& data, const PositionRequest& position,
                                     bool from_menu, const Console& console) {
    if (position.names_file()) {
        auto named = data.take_up(position.source);
        return asks_for_nothing_special(position) ? std::move(named) : std::nullopt;
    }
    if (!from_menu || !asks_for_nothing_special(position)) return std::nullopt;
    auto unfinished = data.take_up();
    if (unfinished && confirm(console, "Continue your unfinished game?", true)) return unfinished;
    data.let_go();
    return std::nullopt;
}

/// It asks which game if the position has no source.
void play(PositionRequest position, const Budget& budget, const EngineSettings& engine_settings,
          const Console& console) {
    const bool from_menu = position.source.empty();
    if (from_menu) {
        const GameModel* game = choose_game(console);
        if (game == nullptr) return;
        position.source = game->id;
    }
    Record record = seated_for_play(open_position(position), position, false);
    check_has_turns(*record.game);
    engines::check_engines(record);

    TerminalData data(*record.game, console);
    if (auto resumed = game_to_resume(data, position, from_menu, console))
        record = std::move(*resumed);
    const auto tell = [&console](std::string_view line) { console.err << line << '\n'; };
    TerminalGame(std::move(record), data, budget, engine_settings.maker(tell), console).run();
}

}  // namespace

void declare_play(Command& command) {
    PositionRequest& position = add_position(command, Need::optional);
    add_seats(command, position, "Once for each seat: human, ");
    const EngineSettings& engines = add_engine_settings(command);
    auto& limits = command.keep<BudgetRequest>();
    add_time(command, limits);
    // With no display, ./play passes on the arguments that were meant for the desktop app.
    command.text("--theme", command.keep<std::string>(), "Ignored");
    command.text("--language", command.keep<std::string>(), "Ignored");
    command.runs(
        [&, &console = command.console()] { play(position, limits.budget(), engines, console); });
}

}  // namespace parlour::cli
