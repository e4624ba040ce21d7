#pragma once

#include <filesystem>
#include <limits>
#include <span>

#include "store/history/statistics.h"

namespace parlour::history {

inline constexpr GameId after_all = std::numeric_limits<GameId>::max();

/// Every finished game that a person has sat at. Each function throws Error. Where one takes a
/// game's id, an empty one stands for all games.
class Archive {
public:
    /// Its file is opened only while a function runs, and made when the first game is kept.
    /// `patience` is for another Parlour, which may be counting again after a deletion.
    explicit Archive(const std::filesystem::path& data_folder, Duration patience = Duration(3000))
        : file_(data_folder / "history.sqlite"), patience_(patience) {}

    /// Does nothing for a game that is not over, has no person, or is here already.
    void keep(const Record& record) const { keep_all({&record, 1}); }
    /// All of them or none.
    void keep_all(std::span<const Record> records) const;
    /// The statistics become what they would be without it.
    void remove(GameId id) const;

    /// The newest first.
    [[nodiscard]] std::vector<Entry> list(const std::string& game, int most,
                                          GameId before = after_all) const;
    /// It is never ranked again.
    [[nodiscard]] Record record_of(GameId id) const;
    [[nodiscard]] Statistics statistics(const std::string& game) const;

private:
    [[nodiscard]] bool begun() const;

    std::filesystem::path file_;
    Duration patience_;
};

}  // namespace parlour::history
