#include "cli/commands/convert.h"

namespace parlour::cli {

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

}  // namespace parlour::cli
