#include "cli/shared_arguments.h"

#include "formats/collection.h"
#include "store/system.h"

namespace parlour::cli {

PositionRequest& add_game_options(Command& command) {
    auto& position = command.keep<PositionRequest>();
    position.tell = [&console = command.console()](const Message& news) {
        complain(console, english(news));
    };
    command.text("--preset", position.preset, "One of the game's presets").shown_as("NAME");
    command.texts("--set", position.settings, "Change an option; may be repeated")
        .shown_as("OPTION=VALUE");
    command.text("--seed", position.seed, "The seed of all chance; random unless given")
        .shown_as("N");
    return position;
}

PositionRequest& add_position(Command& command, Need need) {
    PositionRequest& position = add_game_options(command);
    command.text("--moves", position.moves, "Actions to play first, between spaces")
        .shown_as("\"ACTION ...\"");
    command
        .text("--clock", position.time_limit,
              "Each seat's time: 5m, 5m+3s with an increment, or 10m+5x30s with byo-yomi")
        .shown_as("LIMIT");
    add_pick(command, position);
    Argument source = command.text("POSITION", position.source, "A game's id, or a game's file");
    if (need == Need::required) source.required();
    return position;
}

void add_pick(Command& command, PositionRequest& position) {
    command.number("--pick", position.pick, {1, parlour::most_games}, "One game of a file");
}

Argument add_seats(Command& command, PositionRequest& position, const std::string& help) {
    const std::string computers =
        "random, a level from 1 to 6, gtp:COMMAND, gomocup:COMMAND or parlour:COMMAND";
    return command.texts("--seat", position.players, help + computers).shown_as("PLAYER");
}

EngineSettings& add_engine_settings(Command& command) {
    auto& settings = command.keep<EngineSettings>();
    command.number("--grace", settings.grace, {0, milliseconds.most},
                   "Milliseconds beyond --time for an outside program to answer");
    command.flag("--verbose", settings.verbose,
                 "Print all that is said to and by outside programs");
    return settings;
}

int& add_level(Command& command) {
    int& level = command.keep<int>() = highest_level;
    command.number("--level", level, {lowest_level, highest_level}, "The computer's strength");
    return level;
}

Budget BudgetRequest::budget() const {
    return {Duration(time), threads, std::size_t{1} * memory << 20, run_on_threads};
}

void add_time(Command& command, BudgetRequest& request) {
    command.number("--time", request.time, milliseconds, "Milliseconds for one move");
}

void add_resources(Command& command, BudgetRequest& request) {
    command.number("--threads", request.threads, thread_counts, "Threads to think with");
    command.number("--memory", request.memory, {1, 65'536}, "MiB for one search");
}

BudgetRequest& add_budget(Command& command) {
    auto& request = command.keep<BudgetRequest>();
    add_time(command, request);
    add_resources(command, request);
    return request;
}

}  // namespace parlour::cli
