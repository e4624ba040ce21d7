#pragma once

#include <filesystem>

#include "engines/match/manifest.h"
#include "engines/match/tally.h"

namespace parlour::engines {

/// A match on disk: a manifest, and a save for each finished game. The saves are the only record of
/// the results, so nothing can fall out of step with them. Several shards may share a folder.
/// Every function throws an Error that names the file and the cause.
class MatchFolder {
public:
    /// Empty if the folder holds no match.
    [[nodiscard]] static std::optional<MatchFolder> find(const std::filesystem::path& folder);
    /// Makes the folder, or takes it up again. It refuses one that holds another match's games.
    [[nodiscard]] static MatchFolder claim(const std::filesystem::path& folder, Manifest manifest);

    [[nodiscard]] const Manifest& manifest() const { return manifest_; }
    [[nodiscard]] std::filesystem::path file_of(int number) const;
    /// Empty if that game has not been saved.
    [[nodiscard]] std::optional<GameResult> result(int number) const;
    void save(int number, const Record& game) const;

private:
    MatchFolder(std::filesystem::path folder, Manifest manifest)
        : folder_(std::move(folder)), manifest_(std::move(manifest)) {}

    std::filesystem::path folder_;
    Manifest manifest_;
};

}  // namespace parlour::engines
