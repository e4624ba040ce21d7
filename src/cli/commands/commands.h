#pragma once

#include "cli/parser.h"

/// Each declares one command's arguments, and what it does with them, in the file of its name.
namespace parlour::cli {

void declare_list(Command& command);
void declare_play(Command& command);
void declare_show(Command& command);
void declare_review(Command& command);
void declare_convert(Command& command);
void declare_perft(Command& command);
void declare_best(Command& command);
void declare_hint(Command& command);
void declare_solve(Command& command);
void declare_puzzle(Command& command);
void declare_match(Command& command);
void declare_merge(Command& command);
void declare_engine(Command& command);
void declare_history(Command& command);
void declare_bench(Command& command);

// In cli/network.
void declare_host(Command& command);
void declare_join(Command& command);

}  // namespace parlour::cli
