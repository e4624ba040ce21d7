#pragma once

#include <set>

#include "formats/formats.h"

namespace parlour {

/// Writes games one after another into a file's text, and notes what the format leaves out.
class FileWriter {
public:
    explicit FileWriter(const Format& format) : format_(format) {}

    /// Throws Error if the format cannot hold the game, or the file would pass a limit.
    void add(const Record& record);
    /// For a format that holds one game: there were others.
    void leave_out_games() { lost_.insert(Part::other_games); }

    /// Throws Error if the file would pass a limit.
    [[nodiscard]] std::string text() const;
    /// A sentence for a warning; empty if nothing is lost.
    [[nodiscard]] Message loss() const;

private:
    enum class Part { other_games, moves, variations, ending, comments, names, properties, rules };

    void compare(const Record& before, const Record& after);

    const Format& format_;
    std::vector<std::string> games_;
    std::size_t size_ = 0;
    std::set<Part> lost_;
};

}  // namespace parlour
