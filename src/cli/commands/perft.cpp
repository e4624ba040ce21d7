#include <fmt/core.h>

#include "cli/commands/commands.h"
#include "cli/commands/json.h"
#include "cli/commands/timer.h"
#include "cli/shared_arguments.h"
#include "table/history.h"

namespace parlour::cli {
namespace {

struct PerftCount {
    std::uint64_t nodes = 0;
    double seconds = 0;
};

PerftCount perft(const PositionRequest& position, int depth) {
    const History history(open_position(position));
    // The rules know nothing of a resignation, and would count on past it.
    if (history.now().over() && depth > 0) return {};
    const Timer timer;
    const std::uint64_t nodes = history.now().state().perft(depth);
    return {nodes, timer.seconds()};
}

std::string as_text(const PerftCount& report) {
    return fmt::format("{} nodes in {:.3f} s\n", report.nodes, report.seconds);
}

std::string as_json(const PerftCount& report) {
    return json_line({{"nodes", report.nodes}, {"seconds", report.seconds}});
}

}  // namespace

void declare_perft(Command& command) {
    const PositionRequest& position = add_position(command);
    auto& depth = command.keep<std::optional<int>>();
    command.number("--depth", depth, {0, 100}, "The length").required();
    command.reports([&] { return perft(position, *depth); });
}

}  // namespace parlour::cli
