#pragma once

#include <fstream>

#include "engines/process/command.h"
#include "support/files.h"

/// Outside programs for the tests to seat, as --seat takes them.
namespace parlour::test {

using engines::shell_word;

/// See scripted_engine.py.
[[nodiscard]] inline std::string scripted(const std::string& protocol,
                                          const std::vector<std::string>& answers) {
    const std::string script = source_folder() / "tests/engines/scripted_engine.py";
    std::string command = protocol + ":python3 " + shell_word(script) + ' ' + protocol;
    for (const std::string& answer : answers) command += ' ' + shell_word(answer);
    return command;
}

[[nodiscard]] inline std::string shell_script(const std::string& protocol,
                                              const std::string& script) {
    return protocol + ":sh -c " + shell_word(script);
}

[[nodiscard]] inline std::string example_bot() {
    return "parlour:python3 " + shell_word((source_folder() / "examples/bot.py").string());
}

/// False for a process that has ended, even if nobody has reaped it yet.
[[nodiscard]] inline bool is_running(int process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return !status.empty() && status.find(") Z ") == std::string::npos;
}

}  // namespace parlour::test
