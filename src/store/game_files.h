#pragma once

#include <filesystem>

#include "formats/collection.h"
#include "store/trouble.h"

/// Games as the user's own files, in any of the formats of docs/records.md. Each function throws an
/// Error that names the file and the cause.
namespace parlour {

/// A game that has been a file is never ranked.
[[nodiscard]] Collection open_games(const std::filesystem::path& path);
/// `pick` counts from 1; without it, the game is the first.
[[nodiscard]] Record open_game(const std::filesystem::path& path, std::optional<int> pick = {},
                               const Tell& tell = {});
/// What the user should know of a file that has opened; empty as a rule.
[[nodiscard]] Message doubt_about(const Collection& games);

struct Saving {
    /// The file that the game came from. It is never replaced with less than it holds.
    std::filesystem::path original;
    /// Is asked first if the format would leave something out. Without it, that is an Error.
    std::function<bool(const Message& loss)> accepts;
};

/// Writes the format that the extension stands for, or else a save. False if a loss was declined.
bool save_game(const Record& record, const std::filesystem::path& path, const Saving& saving = {});
/// For a picture that the app has drawn.
void save_picture(std::string_view bytes, const std::filesystem::path& path);

struct Conversion {
    int games_read = 0;
    int games_written = 0;
};

/// Writes every game that the format can hold, or else the one picked. Losses are told first.
Conversion convert_games(const std::filesystem::path& from, const std::filesystem::path& to,
                         std::optional<int> pick, const Tell& tell);

}  // namespace parlour
