#include "cli/command_line.h"

#include <ostream>

#include "cli/commands/commands.h"
#include "core/error.h"

namespace parlour::cli {
namespace {

constexpr int own_failure = 1;
constexpr int bad_input = 2;

std::vector<CommandSpec> commands() {
    return {
        {"list", "List the games, their presets and options", declare_list},
        {"play", "Play a game with turns in the terminal", declare_play},
        {"show", "Print a position", declare_show},
        {"review", "Judge every move of a game", declare_review},
        {"convert", "Convert a file to another format", declare_convert},
        {"perft", "Count the action sequences of a given length", declare_perft},
        {"best", "Print the computer's move", declare_best},
        {"hint", "Print a good move, and why", declare_hint},
        {"solve", "Find the exact result with best play", declare_solve},
        {"puzzle", "Print a game's daily puzzle", declare_puzzle},
        {"match", "Play computers against each other", declare_match},
        {"merge", "Add up the saved games of a match or its shards", declare_merge},
        {"engine", "Act as an engine on standard input and output", declare_engine},
        {"history", "Print statistics of your finished games", declare_history},
        {"host", "Host a game over the network, and print its invite", declare_host},
        {"join", "Join a game over the network", declare_join},
        {"bench", "Measure the speed of rules and search", declare_bench},
    };
}

int fail(const Console& console, std::string_view cause, int status) {
    complain(console, cause);
    return status;
}

}  // namespace

int run(std::vector<std::string> arguments, const Console& console) {
    try {
        parse_and_run(std::move(arguments), commands(), console);
    } catch (const Error& error) {
        return fail(console, error.what(), bad_input);
    } catch (const std::exception& error) {
        return fail(console, error.what(), own_failure);
    }
    return console.out.flush() ? 0 : fail(console, "cannot write the output", own_failure);
}

}  // namespace parlour::cli
