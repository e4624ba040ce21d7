#include "store/top_tens.h"

#include <fmt/core.h>

#include "formats/checksum.h"
#include "formats/save_file.h"
#include "store/database.h"
#include "store/system.h"
#include "table/table.h"

namespace parlour {
namespace {

constexpr int format_version = 1;

Database open_scores(const std::filesystem::path& file, Duration patience) {
    Database database(file, patience);
    const bool is_new = database.format_version(format_version) == 0;
    if (is_new) {
        database.run("BEGIN IMMEDIATE");
        // AUTOINCREMENT never reuses an id, so a name cannot land on somebody else's score.
        database.run(R"(CREATE TABLE IF NOT EXISTS scores (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, options TEXT NOT NULL,
            name TEXT NOT NULL, points INTEGER NOT NULL, ms INTEGER NOT NULL, utc TEXT NOT NULL
        ) STRICT)");
        database.run("PRAGMA user_version = 1");
    }
    // An early file of version 1 lacks it.
    database.run(
        "CREATE TABLE IF NOT EXISTS records (score INTEGER PRIMARY KEY, save TEXT NOT NULL) "
        "STRICT");
    if (is_new) database.run("COMMIT");
    return database;
}

Options options_of(const GameModel& game, const Database::Value& text) {
    return game.options.resolve(parse_settings(std::get<std::string>(text)));
}

/// Within a transaction. Empty if the score is not among the ten best.
std::optional<ScoreId> insert_score(Database& database, const GameModel& game,
                                    const Options& options, Merit merit, Duration time) {
    const Database::Row list{std::string(game.id), options.text()};
    const ScoreId id = database.integer(
        R"(INSERT INTO scores (game, options, name, points, ms, utc)
           VALUES (?, ?, '', ?, ?, datetime('now')) RETURNING id)",
        {list[0], list[1], merit.points, merit.time.value_or(time).count()});
    database.run(R"(DELETE FROM scores WHERE id IN (
                        SELECT id FROM scores WHERE game = ? AND options = ?
                        ORDER BY points DESC, ms, id LIMIT -1 OFFSET 10))",
                 list);
    database.run("DELETE FROM records WHERE score NOT IN (SELECT id FROM scores)");
    const bool kept = database.integer("SELECT count(*) FROM scores WHERE id = ?", {id}) == 1;
    return kept ? std::optional(id) : std::nullopt;
}

/// 0 if there is none. A save's checksum stands for its start and its moves, whatever their times.
ScoreId find_score(Database& database, const Record& record) {
    return database.integer(
        R"(SELECT id FROM scores CROSS JOIN records ON score = id
           WHERE game = ? AND options = ? AND instr(save, ?))",
        {std::string(record.game->id), record.start.options.text(), checksum(record)});
}

}  // namespace

std::optional<ScoreId> TopTens::enter(const GameModel& game, const Options& options, Merit merit,
                                      Duration time) const {
    Database database = open_scores(file_, patience_);
    database.run("BEGIN IMMEDIATE");
    const auto score = insert_score(database, game, options, merit, time);
    database.run("COMMIT");
    return score;
}

void TopTens::enter(const Record& record) const {
    if (!record.game->ranking) return;
    const auto no_engine = [](const Record& /*record*/, Seat /*seat*/) { return nullptr; };
    const Table table(record, {.clock = steady_clock(), .make_engine = no_engine});
    const auto merit = table.merit();
    if (!merit) return;

    Database database = open_scores(file_, patience_);
    database.run("BEGIN IMMEDIATE");
    if (find_score(database, record) != 0) return;
    const auto id = insert_score(database, *record.game, table.options(), *merit, table.elapsed());
    if (id) database.run("REPLACE INTO records VALUES (?, ?)", {*id, write_save(record)});
    database.run("COMMIT");
}

std::optional<Score> TopTens::score_of(const Record& record) const {
    Database database = open_scores(file_, patience_);
    const ScoreId id = find_score(database, record);
    for (const Score& score : best(*record.game, record.start.options)) {
        if (score.id == id) return score;
    }
    return std::nullopt;
}

Record TopTens::record_of(ScoreId score) const {
    const auto save =
        open_scores(file_, patience_).text("SELECT save FROM records WHERE score = ?", {score});
    if (!save) throw Error(say("that game is no longer kept"));
    return read_save(*save);
}

void TopTens::set_name(ScoreId score, std::string_view name) const {
    open_scores(file_, patience_)
        .run("UPDATE scores SET name = ? WHERE id = ?", {clean_name(name), score});
}

std::string TopTens::last_name() const {
    return open_scores(file_, patience_)
        .text("SELECT name FROM scores WHERE name <> '' ORDER BY id DESC LIMIT 1")
        .value_or("");
}

std::vector<Score> TopTens::best(const GameModel& game,
                                 const std::optional<Options>& options) const {
    std::vector<Score> scores;
    const auto read_score = [&](const Database::Row& row) {
        scores.push_back({std::get<std::int64_t>(row[0]), std::get<std::string>(row[1]),
                          Duration(std::get<std::int64_t>(row[2])), std::get<std::int64_t>(row[3]),
                          options_of(game, row[4]), std::get<std::string>(row[5]),
                          std::get<std::int64_t>(row[6]) != 0});
    };
    Database database = open_scores(file_, patience_);
    database.for_each_row(
        R"(SELECT id, name, ms, points, options, coalesce(date(utc, 'localtime'), ''),
                  id IN (SELECT score FROM records) FROM scores
           WHERE game = ? AND (? OR options = ?) ORDER BY points DESC, ms, id LIMIT 10)",
        {std::string(game.id), std::int64_t{!options}, options ? options->text() : ""}, read_score);
    return scores;
}

std::vector<Options> TopTens::option_sets(const GameModel& game) const {
    std::vector<Options> sets;
    Database database = open_scores(file_, patience_);
    database.for_each_row(
        "SELECT options FROM scores WHERE game = ? GROUP BY options ORDER BY max(id) DESC",
        {std::string(game.id)},
        [&](const Database::Row& row) { sets.push_back(options_of(game, row[0])); });
    return sets;
}

std::string score_time_text(Duration time) {
    return fmt::format("{}.{:02}", time.count() / 1000, time.count() % 1000 / 10);
}

}  // namespace parlour
