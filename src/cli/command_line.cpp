#include "cli/command_line.h"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "cli/engine.h"
#include "cli/json.h"
#include "cli/match.h"
#include "cli/match_text.h"
#include "cli/merge.h"
#include "cli/play.h"
#include "core/text.h"
#include "core/version.h"
#include "engines/match/schedule.h"
#include "store/system.h"

namespace parlour::cli {
namespace {

constexpr int own_failure = 1;
constexpr int bad_input = 2;

struct Range {
    int least;
    int most;
};
constexpr Range depths{0, 100};
constexpr Range levels{lowest_level, highest_level};
constexpr Range milliseconds{1, 3'600'000};
constexpr Range thread_counts{1, 256};
constexpr Range mebibytes{1, 65'536};
constexpr Range game_counts{1, engines::most_games};
constexpr Range graces{0, milliseconds.most};
constexpr Range opening_lengths{0, 1000};

/// CLI11's own numbers would read 010 as eight, and its messages do not always give the range.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, Range range,
                        const std::string& meaning) {
    const auto read = [name, range, &value](const std::string& text) {
        const int number = parse_integer(trimmed(text)).value_or(range.least - 1);
        if (number < range.least || number > range.most) {
            throw Error(say("{0} must be a whole number from {1} to {2}, not {3}", name,
                            range.least, range.most, quote(text)));
        }
        value = number;
    };
    const std::string help = fmt::format("{}, from {} to {}", meaning, range.least, range.most);
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::optional<std::string>& value,
                      const std::string& help) {
    return command.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, help);
}

void complain(const Console& console, std::string_view cause) {
    constexpr int longest_message = 5000;
    console.err << "parlour-cli: " << printable(cause, longest_message) << '\n';
}

/// Declares the commands, and holds what the user gave them.
class CommandLine {
public:
    explicit CommandLine(const Console& console) : console_(console) {
        app_.set_version_flag("-v,--version", fmt::format("parlour-cli {}", version()));
        app_.require_subcommand(0, 1);
        position_.tell = [&console](const Message& news) { complain(console, english(news)); };
        add_list();
        add_play();
        add_show();
        add_convert();
        add_perft();
        add_best();
        add_solve();
        add_match();
        add_merge();
        add_engine();
        add_bench();
    }

    void run(std::vector<std::string> arguments) {
        check_command(arguments);
        std::ranges::reverse(arguments);  // CLI11 takes them from the back.
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& help_or_version) {
            app_.exit(help_or_version, console_.out, console_.err);
        } catch (const CLI::ParseError& error) {
            throw Error(say("{0}; see parlour-cli --help", error.what()));
        }
    }

private:
    void check_command(const std::vector<std::string>& arguments) const {
        std::vector<std::string> names;
        for (const CLI::App* command : app_.get_subcommands({})) {
            names.push_back(command->get_name());
        }
        if (arguments.empty()) throw Error(say("give a command: {0}", join(names, ", ")));
        const std::string& first = arguments.front();
        if (std::ranges::count(names, first) > 0) return;
        if (first == "-h" || first == "--help" || first == "-v" || first == "--version") return;
        throw Error(
            say("there is no command {0}; the commands are {1}", quote(first), join(names, ", ")));
    }

    /// Adds a command that prints what `make_report` returns, as text or JSON.
    template <class MakeReport>
    CLI::App& add_reporter(const char* name, const char* help, MakeReport make_report) {
        CLI::App& command = *app_.add_subcommand(name, help);
        command.add_flag("--json", json_, "Print one JSON value");
        command.callback([this, make_report] {
            const auto report = make_report();
            console_.out << (json_ ? as_json(report) : as_text(report));
        });
        return command;
    }

    void add_game_options(CLI::App& command) {
        command.add_option("--preset", position_.preset, "One of the game's presets")
            ->type_name("NAME");
        command.add_option("--set", position_.settings, "Change an option; may be repeated")
            ->type_name("OPTION=VALUE")
            ->allow_extra_args(false);
        add_text(command, "--seed", position_.seed, "The seed of all chance; random unless given")
            ->type_name("N");
    }

    /// Returns the argument that names the game or file.
    CLI::Option* add_position(CLI::App& command) {
        add_game_options(command);
        command.add_option("--moves", position_.moves, "Actions to play first, between spaces")
            ->type_name("\"ACTION ...\"");
        add_text(command, "--clock", position_.time_limit,
                 "Each seat's time: 5m, 5m+3s with an increment, or 10m+5x30s with byo-yomi")
            ->type_name("LIMIT");
        add_pick(command);
        return command.add_option("POSITION", position_.source, "A game's id, or a game's file");
    }

    void add_pick(CLI::App& command) {
        add_number(command, "--pick", position_.pick, {1, most_games}, "One game of a file");
    }

    CLI::Option* add_seats(CLI::App& command, const std::string& people) {
        add_number(command, "--grace", engine_settings_.grace, graces,
                   "Milliseconds beyond --time for an outside program to answer")
            ->default_str(std::to_string(engine_settings_.grace));
        command.add_flag("--verbose", engine_settings_.verbose,
                         "Print all that is said to and by outside programs");
        return command
            .add_option("--seat", position_.players,
                        "Once for each seat: " + people +
                            "random, a level from 1 to 6, gtp:COMMAND, gomocup:COMMAND or "
                            "parlour:COMMAND")
            ->type_name("PLAYER")
            ->allow_extra_args(false);
    }

    void add_level(CLI::App& command) {
        add_number(command, "--level", level_, levels, "The computer's strength")
            ->default_str(std::to_string(level_));
    }

    void add_sequential_test(CLI::App& command) {
        add_text(command, "--sprt", match_.sequential_test,
                 "Stop once the first player is shown to be LOWER or UPPER Elo stronger")
            ->type_name("LOWER,UPPER");
    }

    void add_time(CLI::App& command) {
        add_number(command, "--time", time_, milliseconds, "Milliseconds for one move")
            ->default_str(std::to_string(time_));
    }

    void add_resources(CLI::App& command) {
        add_number(command, "--threads", threads_, thread_counts, "Threads to think with")
            ->default_str(std::to_string(threads_));
        add_number(command, "--memory", memory_, mebibytes, "MiB for one search")
            ->default_str(std::to_string(memory_));
    }

    [[nodiscard]] Budget budget() const {
        return {Duration(time_), threads_, std::size_t{1} * memory_ << 20, run_on_threads};
    }

    void add_list() { add_reporter("list", "List the games, their presets and options", list); }

    void add_play() {
        CLI::App& command = *app_.add_subcommand("play", "Play a game with turns in the terminal");
        command.callback([this] { play(position_, budget(), engine_settings_, console_); });
        add_position(command);
        add_seats(command, "human, ");
        add_time(command);
        // With no display, ./play passes on the arguments that were meant for the desktop app.
        command.add_option("--theme", "Ignored");
        command.add_option("--language", "Ignored");
    }

    void add_show() {
        CLI::App& command =
            add_reporter("show", "Print a position", [this] { return show(position_, path_); });
        add_position(command)->required();
        add_text(command, "--save", path_, "Also save the game, in its extension's format")
            ->type_name("FILE");
    }

    void add_convert() {
        CLI::App& command = add_reporter("convert", "Convert a file to another format", [this] {
            return convert(position_.source, *path_, position_.pick, position_.tell);
        });
        command.add_option("IN", position_.source, "A save or a record")->required();
        add_text(command, "OUT", path_, "A .parlour, .sgf, .psq, .obf, .txt, .moves or .svg file")
            ->required();
        add_pick(command);
    }

    void add_perft() {
        CLI::App& command = add_reporter("perft", "Count the action sequences of a given length",
                                         [this] { return perft(position_, depth_); });
        add_position(command)->required();
        add_number(command, "--depth", depth_, depths, "The length")->required();
    }

    void add_best() {
        CLI::App& command = add_reporter("best", "Print the computer's move", [this] {
            return best(position_, level_, budget(), console_.clock);
        });
        add_position(command)->required();
        add_level(command);
        add_time(command);
        add_resources(command);
    }

    void add_solve() {
        CLI::App& command = add_reporter("solve", "Find the exact result with best play",
                                         [this] { return solve(position_, budget(), console_); });
        add_position(command)->required();
        add_resources(command);
    }

    void add_match() {
        CLI::App& command = add_reporter("match", "Play computers against each other", [this] {
            return match(position_, match_, budget(), engine_settings_, console_);
        });
        add_position(command)->required();
        add_seats(command, "")->required();
        add_number(command, "--games", match_.games, game_counts, "Games to play")->required();
        add_time(command);
        add_resources(command);
        add_number(command, "--jobs", match_.jobs, thread_counts, "Games to play at once")
            ->default_str(std::to_string(match_.jobs));
        add_text(command, "--out", match_.out_folder, "Save every game here, and resume from here")
            ->type_name("DIR");
        add_text(command, "--openings", match_.openings_file,
                 "Begin with these lists of moves, one a line")
            ->type_name("FILE");
        add_number(command, "--opening-moves", match_.opening_moves, opening_lengths,
                   "Chance moves that begin each round");
        add_text(command, "--shard", match_.shard, "Play only part I of N; see merge")
            ->type_name("I/N");
        add_sequential_test(command);
    }

    void add_merge() {
        CLI::App& command =
            add_reporter("merge", "Add up the saved games of a match or its shards",
                         [this] { return merge(folders_, match_.sequential_test); });
        command.add_option("DIR", folders_, "The folders of match --out")->required();
        add_sequential_test(command);
    }

    void add_engine() {
        CLI::App& command =
            *app_.add_subcommand("engine", "Act as an engine on standard input and output");
        command.callback(
            [this] { act_as_engine(position_, protocol_, level_, budget(), console_); });
        command.add_option("GAME", position_.source, "A game's id")->required();
        add_text(command, "--protocol", protocol_,
                 "gtp (usual for go and reversi), gomocup (for gomoku) or parlour")
            ->type_name("NAME");
        add_game_options(command);
        add_level(command);
        add_time(command);
        add_resources(command);
    }

    void add_bench() {
        CLI::App& command = add_reporter("bench", "Measure the speed of rules and search",
                                         [this] { return bench(game_, console_.clock); });
        add_text(command, "GAME", game_, "A game's id; every game unless given");
    }

    const Console& console_;
    CLI::App app_{"Parlour's games, without a window.", "parlour-cli"};
    PositionRequest position_;
    std::optional<std::string> game_;
    std::optional<std::string> path_;
    bool json_ = false;
    int depth_ = 0;
    int level_ = highest_level;
    int time_ = static_cast<int>(Budget{}.time.count());
    int threads_ = 1;
    int memory_ = static_cast<int>(Budget{}.memory >> 20);
    MatchRequest match_;
    EngineSettings engine_settings_;
    std::vector<std::string> folders_;
    std::optional<std::string> protocol_;
};

int fail(const Console& console, std::string_view cause, int status) {
    complain(console, cause);
    return status;
}

}  // namespace

int run(std::vector<std::string> arguments, const Console& console) {
    try {
        CommandLine(console).run(std::move(arguments));
    } catch (const Error& error) {
        return fail(console, error.what(), bad_input);
    } catch (const std::exception& error) {
        return fail(console, error.what(), own_failure);
    }
    return console.out.flush() ? 0 : fail(console, "cannot write the output", own_failure);
}

}  // namespace parlour::cli
