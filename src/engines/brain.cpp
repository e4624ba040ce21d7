#include "engines/brain.h"

#include <algorithm>

namespace parlour::engines {

Brain::Decision Brain::decide(const Observation& seen, std::optional<Duration> allowed) {
    // A search may run over by a tenth, and the pipe takes its time too.
    constexpr Duration margin{5};
    Budget budget = calling_.budget;
    if (allowed) budget.time = std::clamp(*allowed * 9 / 10 - margin, Duration(1), budget.time);
    budget.memory = std::min(budget.memory, memory_limit_.value_or(budget.memory));
    Thinking thinking(calling_.level, derive_seed(calling_.seed, decisions_++), budget,
                      calling_.clock);
    std::string action = bot_(seen, thinking);
    return {std::move(action), thinking.concedes()};
}

}  // namespace parlour::engines
