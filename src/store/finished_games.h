#pragma once

#include "store/top_tens.h"
#include "store/trouble.h"

namespace parlour {

/// Brings each game that ends into the history and the top tens, exactly once. Until both have it,
/// it waits as a file in `finished/`, so neither a kill nor a locked database loses it.
/// No function throws: trouble is told.
class FinishedGames {
public:
    FinishedGames(std::filesystem::path data_folder, const Tell& tell);

    /// For a game that has just ended. Call it before the end is autosaved or shown.
    void add(const Record& record);
    /// Enters the games that wait, and those that an earlier run has left. It costs nothing if
    /// there are none.
    void enter();
    /// Empty unless the game has been entered, and is in a top ten.
    [[nodiscard]] std::optional<Score> score_of(const Record& record);
    /// Whether every game has been offered to the top tens.
    [[nodiscard]] bool are_scores_complete() const;

private:
    struct Waiting {
        Record record;
        std::filesystem::path file;
        bool filed = false;
        bool in_history = false;
        bool in_scores = false;
    };

    void read_leftovers();
    void file_away();
    /// `done` is the mark of one database, and `put` puts a game there.
    void enter_in(bool Waiting::* done, const std::function<void(const Record&)>& put);

    std::filesystem::path data_folder_;
    Tell tell_;
    Trouble reading_trouble_;
    Trouble filing_trouble_;
    Trouble history_trouble_;
    Trouble scores_trouble_;
    std::vector<Waiting> waiting_;
    bool has_looked_ = false;
    bool has_news_ = true;
};

}  // namespace parlour
