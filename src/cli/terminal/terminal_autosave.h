#pragma once

#include "cli/console.h"
#include "table/record.h"

namespace parlour::cli {

/// Where one game played in the terminal is kept after each move. It is apart from the desktop
/// app's autosave, so that neither program replaces the other's game.
class TerminalAutosave {
public:
    TerminalAutosave(const GameModel& game, const Console& console);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// The game in the file, if it can be read and is_under_way().
    [[nodiscard]] std::optional<Record> unfinished_game() const;
    /// Declares that the game in the file is the one being played, and so may be replaced.
    void adopt();

    /// First moves any other unfinished game out of the way, and says so. Warns of a failure once.
    void keep(const Record& record);
    [[nodiscard]] bool in_use() const { return own_text_.has_value(); }
    /// Whether the file holds the game as it was last given.
    [[nodiscard]] bool up_to_date() const { return up_to_date_; }

private:
    /// Empty if the file cannot be read.
    [[nodiscard]] std::optional<std::string> text_in_file() const;
    void rescue_other_game() const;

    const Console& console_;
    std::filesystem::path path_;
    std::optional<std::string> own_text_;
    bool up_to_date_ = false;
    bool warned_ = false;
};

}  // namespace parlour::cli
