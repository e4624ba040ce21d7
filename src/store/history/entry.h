#pragma once

#include <cstdint>
#include <optional>

#include "table/record.h"

/// Finished games and what they add up to, as docs/history.md describes them.
namespace parlour::history {

using GameId = std::int64_t;

/// For the one person at the table. The values are stored.
enum class Result {
    win = 0,
    draw = 1,
    loss = 2,
    played = 3  ///< A game among people, or a run that is scored rather than won.
};

/// What a game was played against. The values are stored, and a computer's is its level.
enum class Opposition { solo = 0, random = 101, engine = 102, remote = 103, people = 104 };

/// What statistics tell apart within one game.
struct Level {
    Opposition against = Opposition::solo;
    std::string board;  ///< A solo game's options, as text.

    [[nodiscard]] static Level of_computer(int level) { return {static_cast<Opposition>(level)}; }
    [[nodiscard]] std::optional<int> computer() const;
    /// A computer's level, or `solo`, `random`, `engine`, `remote` or `people`.
    [[nodiscard]] std::string word() const;

    auto operator<=>(const Level&) const = default;
};

/// One finished game, without its moves.
struct Entry {
    GameId id = 0;
    std::string game;     ///< Its id, which only a later Parlour may know.
    std::string options;  ///< As Options::brief_text() has them.
    Level level;
    Players players;  ///< Their kinds, levels and names.
    SeatSet winners;
    Result result = Result::played;
    /// As a top ten has them, and 0 for a win in a game without one. Empty if it cannot rank.
    std::optional<std::int64_t> points;
    Duration time{};
    int moves = 0;  ///< Ticks aside.
    bool helped = false;
    bool fresh = true;
    /// It is listed, but counts in no statistic.
    bool practice = false;
    std::string date;  ///< YYYY-MM-DD HH:MM:SS, in local time.
};

/// Empty for an example, and unless the game is over and a person has sat at it. No id or date yet.
[[nodiscard]] std::optional<Entry> entry_for(const Record& record);

/// The same for all records that have come from one beginning, by undo, a restart or a file.
[[nodiscard]] std::string origin_of(const Record& record);
/// The same for records whose current lines have the same steps.
[[nodiscard]] std::string line_of(const Record& record);

}  // namespace parlour::history
