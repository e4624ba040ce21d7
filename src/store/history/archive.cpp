#include "store/history/archive.h"

#include <algorithm>

#include "formats/save_file.h"
#include "store/history/tables.h"

namespace parlour::history {
namespace {

/// More than there are games or levels, so only the boards of a solo game can be left out.
constexpr int most_parts = 50;

void add(Database& database, Entry entry, const Record& record) {
    const std::string origin = origin_of(record);
    if (database.integer("SELECT count(*) FROM games WHERE origin = ? AND line = ?",
                         {origin, line_of(record)}) > 0) {
        return;
    }
    // Only a game's first ending counts.
    if (database.integer("SELECT EXISTS (SELECT 1 FROM games WHERE origin = ?)", {origin}) > 0) {
        entry.practice = true;
    }
    entry.id = insert_entry(database, entry, record);
    for (const Scope& scope : scopes_of(entry)) {
        Totals totals = read_totals(database, scope);
        totals.add(entry);
        write_totals(database, scope, totals);
    }
}

Progress read_progress(Database& database, const std::string& game, const Statistics& so_far) {
    const Totals& totals = so_far.totals;
    const bool solo = !so_far.parts.empty() && so_far.parts.front().level &&
                      so_far.parts.front().level->against == Opposition::solo;
    const bool has_runs = totals.games > totals.wins + totals.draws + totals.losses;
    if (!solo || !has_runs) return progress_in_results(totals);
    return progress_in_runs(
        select_entries(database, "WHERE game = ? AND practice = 0 ORDER BY id DESC LIMIT ?",
                       {game, Progress::most_games}));
}

}  // namespace

bool Archive::begun() const {
    std::error_code error;
    return std::filesystem::exists(file_, error) || error;
}

void Archive::keep_all(std::span<const Record> records) const {
    std::optional<Database> database;
    for (const Record& record : records) {
        auto entry = entry_for(record);
        if (!entry) continue;
        if (!database) database.emplace(open_tables(file_, patience_)).run("BEGIN IMMEDIATE");
        add(*database, std::move(*entry), record);
    }
    if (database) database->run("COMMIT");
}

void Archive::remove(GameId id) const {
    Database database = open_tables(file_, patience_);
    database.run("BEGIN IMMEDIATE");
    for (const Entry& entry : select_entries(database, "WHERE id = ?", {id})) {
        database.run("DELETE FROM games WHERE id = ?", {id});
        database.run("DELETE FROM saves WHERE id = ?", {id});
        for (const Scope& scope : scopes_of(entry)) {
            write_totals(database, scope, count_again(database, scope));
        }
    }
    database.run("COMMIT");
}

std::vector<Entry> Archive::list(const std::string& game, int most, GameId before) const {
    if (!begun()) return {};
    Database database = open_tables(file_, patience_);
    if (game.empty()) {
        return select_entries(database, "WHERE id < ? ORDER BY id DESC LIMIT ?", {before, most});
    }
    return select_entries(database, "WHERE game = ? AND id < ? ORDER BY id DESC LIMIT ?",
                          {game, before, most});
}

Record Archive::record_of(GameId id) const {
    const auto save =
        open_tables(file_, patience_).text("SELECT save FROM saves WHERE id = ?", {id});
    if (!save) throw Error(say("that game is no longer kept"));
    try {
        Record record = read_save(*save);
        record.fresh = false;
        return record;
    } catch (const Error& error) {
        throw Error(say("cannot open that game: {0}", error.message()));
    }
}

Statistics Archive::statistics(const std::string& game) const {
    if (!begun()) return {};
    Database database = open_tables(file_, patience_);
    database.run("BEGIN");  // So that the figures agree, whatever another Parlour does meanwhile.
    Statistics statistics{.totals = read_totals(database, {game})};
    for (auto& [scope, totals] : read_parts(database, game, most_parts)) {
        statistics.parts.push_back({scope.game, scope.level, std::move(totals)});
    }
    std::ranges::stable_sort(statistics.parts, {},
                             [](const Part& part) { return part.level.value_or(Level{}).against; });
    statistics.progress = read_progress(database, game, statistics);
    statistics.next_level = next_level_after(statistics.parts);
    return statistics;
}

}  // namespace parlour::history
