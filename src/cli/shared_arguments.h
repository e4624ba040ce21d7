#pragma once

#include "cli/engine_settings.h"
#include "cli/parser.h"
#include "search/thinking.h"
#include "store/position_request.h"

/// The arguments that several commands take. Each function declares some, and returns where their
/// values will be.
namespace parlour::cli {

inline constexpr Range milliseconds{1, 3'600'000};
inline constexpr Range thread_counts{1, 256};

enum class Need { optional, required };

/// Only --preset, --set and --seed.
[[nodiscard]] PositionRequest& add_game_options(Command& command);
[[nodiscard]] PositionRequest& add_position(Command& command, Need need = Need::required);
void add_pick(Command& command, PositionRequest& position);
/// `help` begins the list of what a seat may be.
Argument add_seats(Command& command, PositionRequest& position, const std::string& help);
[[nodiscard]] EngineSettings& add_engine_settings(Command& command);
[[nodiscard]] int& add_level(Command& command);

struct BudgetRequest {
    int time = static_cast<int>(Budget{}.time.count());
    int threads = 1;
    int memory = static_cast<int>(Budget{}.memory >> 20);

    [[nodiscard]] Budget budget() const;
};
void add_time(Command& command, BudgetRequest& request);
/// --threads and --memory.
void add_resources(Command& command, BudgetRequest& request);
/// Both of those.
[[nodiscard]] BudgetRequest& add_budget(Command& command);

}  // namespace parlour::cli
