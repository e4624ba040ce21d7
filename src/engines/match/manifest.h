#pragma once

#include "engines/match/schedule.h"

namespace parlour::engines {

/// What a folder of games says of the match that they are from. Nothing in it is ever run.
struct Manifest {
    std::string game;
    Seed seed = 0;
    int games = 0;                      ///< The most that have been asked for.
    std::vector<std::string> entrants;  ///< Their names.
    /// All else that decides the games, as text by name.
    std::map<std::string, std::string> terms;

    /// The name of something that makes these two matches, and not parts of one.
    [[nodiscard]] std::optional<std::string> difference(const Manifest& other) const;
};

[[nodiscard]] Manifest manifest_of(const Schedule& schedule, const Budget& budget, int games);

[[nodiscard]] std::string write_manifest(const Manifest& manifest);
/// Throws Error.
[[nodiscard]] Manifest read_manifest(std::string_view text);

}  // namespace parlour::engines
