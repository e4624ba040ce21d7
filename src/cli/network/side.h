#pragma once

#include "cli/shared_arguments.h"
#include "table/any_table.h"
#include "table/computer_seat.h"

namespace parlour::cli {

/// The arguments that `host` and `join` share.
struct Side {
    std::string name;
    std::optional<std::string> save;
    const BudgetRequest* limits = nullptr;
    const EngineSettings* engines = nullptr;

    [[nodiscard]] Services services(Worker& worker, const Console& console) const;
};
[[nodiscard]] Side& add_side(Command& command);

/// Prints the event's news, if it has any.
void tell_event(const TableEvent& event, const Console& console);
/// Throws Error if a person would have to play it in the terminal.
void check_typable(const GameModel& game);
/// Writes the file of --save, if there is one.
void save_result(const Record& record, const Side& side, const Console& console);

}  // namespace parlour::cli
