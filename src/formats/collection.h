#pragma once

#include <functional>
#include <string>
#include <vector>

#include "table/record.h"

namespace parlour {

// The limits of every format but a save's. docs/records.md states them.
inline constexpr std::size_t largest_record_file = std::size_t{16} << 20;
inline constexpr int most_games = 100'000;
inline constexpr int longest_line = 20'000;  ///< Moves one after another.

/// A game that is only to be written again is spared the search for dead stones.
enum class Purpose { play, copy };

/// The games of one file; there is at least one. Each is built and checked only when it is opened.
struct Collection {
    struct Entry {
        /// For choosing among the games. It may be empty.
        std::function<std::string()> title;
        /// Throws an Error that names the line at fault.
        std::function<Record(Purpose)> open;
    };
    std::vector<Entry> games;
    /// False if the file holds text that belongs to no game, and so would not be written again.
    bool whole = true;
    /// False if the characters of names and comments may have been misread.
    bool certain = true;

    /// Throws Error past most_games.
    void add(Entry game) {
        if (games.size() == most_games) throw Error(say("it has more than {0} games", most_games));
        games.push_back(std::move(game));
    }
};

/// A file's text in UTF-8, which its entries keep alive and point into.
using SharedText = std::shared_ptr<const std::string>;

}  // namespace parlour
