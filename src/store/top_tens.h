#pragma once

#include <filesystem>

#include "table/record.h"

namespace parlour {

using ScoreId = std::int64_t;

struct Score {
    ScoreId id = 0;
    std::string name;  ///< Empty if the player gave none.
    Duration time{};
    std::int64_t points = 0;
    Options options;
    std::string date;  ///< YYYY-MM-DD, in local time.
    bool has_record = false;
};

/// The ten best results for each game and set of options. Each function throws Error.
class TopTens {
public:
    /// Its file is opened only while a function runs, which waits for `patience` if it is locked.
    explicit TopTens(const std::filesystem::path& data_folder, Duration patience = Duration(500))
        : file_(data_folder / "scores.sqlite"), patience_(patience) {}

    /// Stores a result without a name. Empty if it is not among the ten best.
    [[nodiscard]] std::optional<ScoreId> enter(const GameModel& game, const Options& options,
                                               Merit merit, Duration time) const;
    /// The same for a finished game, if it is ranked and not here already. Its record is kept while
    /// the score is listed.
    void enter(const Record& record) const;
    /// Empty unless this very game is listed.
    [[nodiscard]] std::optional<Score> score_of(const Record& record) const;
    [[nodiscard]] Record record_of(ScoreId score) const;
    void set_name(ScoreId score, std::string_view name) const;
    /// The name on the newest score that has one.
    [[nodiscard]] std::string last_name() const;

    /// Best first. Without options, the list for all of them together.
    [[nodiscard]] std::vector<Score> best(const GameModel& game,
                                          const std::optional<Options>& options) const;
    /// Those that have a list, the most recently entered first.
    [[nodiscard]] std::vector<Options> option_sets(const GameModel& game) const;

private:
    std::filesystem::path file_;
    Duration patience_;
};

/// Seconds to a hundredth, as top tens show them: "12.34".
[[nodiscard]] std::string score_time_text(Duration time);

}  // namespace parlour
