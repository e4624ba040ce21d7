#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/shared_arguments.h"
#include "store/game_files.h"

namespace parlour::cli {
namespace {

struct Converted {
    std::string file;
    Conversion counts;
    std::vector<Message> warnings;
};

/// `tell` hears each warning before the file is written.
Converted convert(const std::string& from, const std::string& to, std::optional<int> pick,
                  const Tell& tell) {
    Converted report{.file = to};
    report.counts = convert_games(from, to, pick, [&](const Message& warning) {
        report.warnings.push_back(warning);
        tell(warning);
    });
    return report;
}

std::string as_text(const Converted& report) {
    return english(say_count(report.counts.games_written, "Wrote {0} game to {1}",
                             "Wrote {0} games to {1}", report.file)) +
           '\n';
}

std::string as_json(const Converted& report) {
    return json_line({{"games_read", report.counts.games_read},
                      {"games", report.counts.games_written},
                      {"warnings", array_of(report.warnings, english)}});
}

}  // namespace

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

}  // namespace parlour::cli
