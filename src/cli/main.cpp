#include <iostream>

#include <unistd.h>

#include "cli/command_line.h"
#include "store/system.h"

int main(int count, char** arguments) {
    return parlour::cli::run({arguments + 1, arguments + count},
                             {.in = std::cin,
                              .out = std::cout,
                              .err = std::cerr,
                              .out_is_terminal = isatty(STDOUT_FILENO) == 1,
                              .err_is_terminal = isatty(STDERR_FILENO) == 1,
                              .clock = parlour::steady_clock(),
                              .data_folder = parlour::data_folder()});
}
