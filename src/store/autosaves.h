#pragma once

#include <filesystem>
#include <optional>

#include "table/record.h"

namespace parlour {

/// The latest game of each kind, as ordinary saves in one folder. Each function throws Error.
class Autosaves {
public:
    explicit Autosaves(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// A file that cannot be read is kept aside, and the Error says so.
    [[nodiscard]] std::optional<Record> load(const GameModel& game) const;
    /// Whether its game is under way. This only looks: it does not throw, and leaves a file that
    /// cannot be read for load() to deal with, so any thread may ask.
    [[nodiscard]] bool is_unfinished(const GameModel& game) const;
    void save(const Record& record) const;
    /// Renames the game's autosave, so that a new game can start without its loss.
    /// Returns the new name.
    [[nodiscard]] std::filesystem::path shelve(const GameModel& game) const;

private:
    [[nodiscard]] std::filesystem::path path_of(const GameModel& game) const;

    std::filesystem::path folder_;
};

}  // namespace parlour
