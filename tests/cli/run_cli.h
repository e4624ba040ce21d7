#pragma once

#include <sstream>

#include "cli/command_line.h"
#include "core/text.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs parlour-cli in this process, with a data folder of its own.
struct Cli {
    ScratchFolder folder;
    bool terminal = false;
    Clock clock = creeping_clock();

    /// `line` is split at spaces; each of `more` is one further argument.
    Ran run(std::string_view line, const std::vector<std::string>& more = {},
            const std::string& input = "") const {
        std::istringstream in(input);
        return run(line, more, in);
    }

    Ran run(std::string_view line, const std::vector<std::string>& more, std::istream& in) const {
        std::vector<std::string> arguments;
        for (const std::string_view word : words(line)) arguments.emplace_back(word);
        arguments.insert(arguments.end(), more.begin(), more.end());
        std::ostringstream out;
        std::ostringstream err;
        const int status =
            cli::run(arguments, {in, out, err, terminal, terminal, clock, folder / "data"});
        return {status, out.str(), err.str()};
    }
};

}  // namespace parlour::test
