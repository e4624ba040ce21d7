#include "cli/commands/commands.h"

#include "cli/commands/engine.h"
#include "cli/commands/json.h"
#include "cli/commands/match.h"
#include "cli/commands/match_text.h"
#include "cli/commands/merge.h"
#include "cli/commands/play.h"
#include "cli/shared_arguments.h"
#include "engines/match/schedule.h"

namespace parlour::cli {
namespace {

using OptionalText = std::optional<std::string>;

void add_sequential_test(Command& command, OptionalText& bounds) {
    command
        .text("--sprt", bounds,
              "Stop once the first player is shown to be LOWER or UPPER Elo stronger")
        .shown_as("LOWER,UPPER");
}

}  // namespace

void declare_list(Command& command) {
    command.reports(list);
}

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

void declare_show(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& path = command.keep<OptionalText>();
    command.text("--save", path, "Also save the game, in its extension's format").shown_as("FILE");
    command.reports([&] { return show(position, path); });
}

void declare_convert(Command& command) {
    auto& in = command.keep<PositionRequest>();
    auto& out = command.keep<std::string>();
    command.text("IN", in.source, "A save or a record").required();
    command.text("OUT", out, "A .parlour, .sgf, .psq, .obf, .txt, .moves or .svg file").required();
    add_pick(command, in);
    command.reports([&, &console = command.console()] {
        return convert(in.source, out, in.pick,
                       [&](const Message& news) { complain(console, english(news)); });
    });
}

void declare_perft(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& depth = command.keep<std::optional<int>>();
    command.number("--depth", depth, {0, 100}, "The length").required();
    command.reports([&] { return perft(position, *depth); });
}

void declare_best(Command& command) {
    const PositionRequest& position = add_position(command);
    const int& level = add_level(command);
    const BudgetRequest& limits = add_budget(command);
    command.reports([&, &console = command.console()] {
        return best(position, level, limits.budget(), console.clock);
    });
}

void declare_solve(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& limits = command.keep<BudgetRequest>();
    add_resources(command, limits);
    command.reports(
        [&, &console = command.console()] { return solve(position, limits.budget(), console); });
}

void declare_match(Command& command) {
    PositionRequest& position = add_position(command);
    add_seats(command, position, "Once for each seat: ").required();
    const EngineSettings& outsiders = add_engine_settings(command);
    auto& request = command.keep<MatchRequest>();
    command.number("--games", request.games, {1, engines::most_games}, "Games to play").required();
    const BudgetRequest& limits = add_budget(command);
    command.number("--jobs", request.jobs, thread_counts, "Games to play at once");
    command.text("--out", request.out_folder, "Save every game here, and resume from here")
        .shown_as("DIR");
    command.text("--openings", request.openings_file, "Begin with these lists of moves, one a line")
        .shown_as("FILE");
    command.number("--opening-moves", request.opening_moves, {0, 1000},
                   "Chance moves that begin each round");
    command.text("--shard", request.shard, "Play only part I of N; see merge").shown_as("I/N");
    add_sequential_test(command, request.sequential_test);
    command.reports([&, &console = command.console()] {
        return MatchReport{match(position, request, limits.budget(), outsiders, console)};
    });
}

void declare_merge(Command& command) {
    auto& folders = command.keep<std::vector<std::string>>();
    auto& bounds = command.keep<OptionalText>();
    command.texts("DIR", folders, "The folders of match --out").required();
    add_sequential_test(command, bounds);
    command.reports([&] { return MatchReport{merge(folders, bounds)}; });
}

void declare_engine(Command& command) {
    PositionRequest& position = add_game_options(command);
    command.text("GAME", position.source, "A game's id").required();
    auto& protocol = command.keep<OptionalText>();
    command
        .text("--protocol", protocol,
              "gtp (usual for go and reversi), gomocup (for gomoku) or parlour")
        .shown_as("NAME");
    const int& level = add_level(command);
    const BudgetRequest& limits = add_budget(command);
    command.runs([&, &console = command.console()] {
        act_as_engine(position, protocol, level, limits.budget(), console);
    });
}

void declare_bench(Command& command) {
    auto& game = command.keep<OptionalText>();
    command.text("GAME", game, "A game's id; every game unless given");
    command.reports([&, &console = command.console()] { return bench(game, console.clock); });
}

}  // namespace parlour::cli
