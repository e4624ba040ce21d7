#pragma once

#include "core/text.h"
#include "engines/outside_engine.h"

namespace parlour::cli {

/// How `play` and `match` treat outside programs.
struct EngineSettings {
    int grace = static_cast<int>(engines::Terms{}.grace.count());  ///< In milliseconds.
    bool verbose = false;

    /// If verbose, `tell` gets each line that passes, made printable.
    [[nodiscard]] EngineMaker maker(std::function<void(std::string_view)> tell) const {
        constexpr int longest_line = 100'000;
        engines::Terms terms{Duration(grace)};
        if (verbose)
            terms.log = [tell = std::move(tell)](std::string_view line) {
                tell(printable(line, longest_line));
            };
        return engines::engine_maker(terms);
    }
};

}  // namespace parlour::cli
