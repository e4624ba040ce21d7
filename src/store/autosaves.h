#pragma once

#include "store/own_file.h"
#include "table/record.h"

namespace parlour {

/// A folder of autosaves: the latest game of each kind as an ordinary save, `go.parlour`. A game
/// that is played while another Parlour holds that file gets `go-2.parlour`, and so on.
/// These functions only look, and do not throw, so any thread may call them.
class Autosaves {
public:
    static constexpr int most_of_one_game = 16;

    explicit Autosaves(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// `number` counts from 1.
    [[nodiscard]] std::filesystem::path path_of(const GameModel& game, int number) const;
    /// Those that are there, the latest first.
    [[nodiscard]] std::vector<std::filesystem::path> files_of(const GameModel& game) const;
    [[nodiscard]] std::optional<Record> latest(const GameModel& game) const;
    /// Whether one of its games is under way.
    [[nodiscard]] bool is_unfinished(const GameModel& game) const;

private:
    std::filesystem::path folder_;
};

/// The file of one running game. No other Parlour takes or replaces it while this lives.
/// Each function throws Error.
class Autosave {
public:
    struct Listeners {
        Tell news;    ///< Where a game has been put.
        Tell damage;  ///< That a file has been kept aside.
    };

    Autosave(Autosaves folder, const GameModel& game, Listeners listeners)
        : folder_(std::move(folder)), game_(game), listeners_(std::move(listeners)) {}

    /// Of the games that no other Parlour holds, the latest that is under way, or else the latest.
    /// keep() will replace it.
    [[nodiscard]] std::optional<Record> take_up() { return take_up(folder_.files_of(game_)); }
    /// The same among these files.
    [[nodiscard]] std::optional<Record> take_up(const std::vector<std::filesystem::path>& files);
    /// Leaves the game that was taken up as it is.
    void let_go() { file_.reset(); }

    /// It never replaces an unfinished game that was not taken up: that is kept as `previous`.
    void keep(const Record& record);
    /// Empty until a game has been taken up or kept.
    [[nodiscard]] std::optional<std::filesystem::path> path() const;

private:
    /// Empty if it was damaged.
    [[nodiscard]] std::optional<Record> read(const std::filesystem::path& path) const;
    [[nodiscard]] OwnFile make_room(const FolderLock& lock) const;

    Autosaves folder_;
    const GameModel& game_;
    Listeners listeners_;
    std::optional<OwnFile> file_;
};

}  // namespace parlour
