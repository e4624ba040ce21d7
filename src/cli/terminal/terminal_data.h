#pragma once

#include "cli/console.h"
#include "store/autosaves.h"
#include "store/finished_games.h"

namespace parlour::cli {

/// Tells of trouble with stored data on the standard error.
[[nodiscard]] Tell warnings_for(const Console& console);

/// What one game in the terminal stores. Its autosaves are apart from the desktop app's.
/// No function throws: trouble is a warning, once, and play goes on.
class TerminalData {
public:
    /// Enters the finished games that an earlier run has left.
    TerminalData(const GameModel& game, const Console& console);

    /// The autosave that keep() will replace, if its game is under way.
    [[nodiscard]] std::optional<Record> take_up();
    /// The same for a file that the user has named, if it is one of the autosaves.
    [[nodiscard]] std::optional<Record> take_up(const std::filesystem::path& file);
    /// Leaves the game that was taken up as it is.
    void let_go() { autosave_.let_go(); }
    [[nodiscard]] bool has_autosave() const { return autosave_.path().has_value(); }

    void keep(const Record& record);
    /// The file, if it holds the game as it was last given.
    [[nodiscard]] std::optional<std::filesystem::path> kept_as() const;
    [[nodiscard]] FinishedGames& finished() { return finished_; }

private:
    [[nodiscard]] std::optional<Record> take_up_among(
        const std::vector<std::filesystem::path>& files);

    const GameModel& game_;
    Autosaves folder_;
    Autosave autosave_;
    Trouble reading_trouble_;
    Trouble writing_trouble_;
    FinishedGames finished_;
    bool up_to_date_ = false;
};

}  // namespace parlour::cli
