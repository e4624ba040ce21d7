#pragma once

#include "store/database.h"
#include "store/history/totals.h"

/// How entries and totals lie in SQLite. Each function throws Error.
namespace parlour::history {

/// The games that one row of totals is about. Without a game, all of them.
struct Scope {
    std::string game;
    std::optional<Level> level;
};

struct ScopedTotals {
    Scope scope;
    Totals totals;
};

/// Makes the tables if need be.
[[nodiscard]] Database open_tables(const std::filesystem::path& file, Duration patience);

/// Returns its id.
[[nodiscard]] GameId insert_entry(Database& database, const Entry& entry, const Record& record);
/// `condition` is the rest of the statement, from its WHERE.
[[nodiscard]] std::vector<Entry> select_entries(Database& database, const std::string& condition,
                                                const Database::Row& values);

/// Every scope that holds this entry.
[[nodiscard]] std::array<Scope, 3> scopes_of(const Entry& entry);
[[nodiscard]] Totals read_totals(Database& database, const Scope& scope);
/// Each level of a game or, without one, each game: the latest played first, and `most` at most.
[[nodiscard]] std::vector<ScopedTotals> read_parts(Database& database, const std::string& game,
                                                   int most);
void write_totals(Database& database, const Scope& scope, const Totals& totals);
/// From the games themselves.
[[nodiscard]] Totals count_again(Database& database, const Scope& scope);

}  // namespace parlour::history
