#include "cli/commands/perft.h"

#include <fmt/core.h>

#include "cli/commands/timer.h"
#include "table/history.h"

namespace parlour::cli {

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

}  // namespace parlour::cli
