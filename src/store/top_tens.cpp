#include "store/top_tens.h"

#include <fmt/core.h>

#include "formats/save_file.h"
#include "store/database.h"
#include "store/system.h"
#include "table/table.h"

namespace parlour {
namespace {

constexpr int format_version = 1;

Database open_scores(const std::filesystem::path& file) {
    Database database(file);
    if (database.format_version(format_version) == 0) {
        // AUTOINCREMENT never reuses an id, so a name cannot land on somebody else's score.
        database.run(R"(CREATE TABLE IF NOT EXISTS scores (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, options TEXT NOT NULL,
            name TEXT NOT NULL, points INTEGER NOT NULL, ms INTEGER NOT NULL, utc TEXT NOT NULL
        ) STRICT)");
        database.run("PRAGMA user_version = 1");
    }
    database.run(
        "CREATE TABLE IF NOT EXISTS records (score INTEGER PRIMARY KEY, save TEXT NOT NULL) "
        "STRICT");
    return database;
}

Options options_of(const GameModel& game, const Database::Value& text) {
    return game.options.resolve(parse_settings(std::get<std::string>(text)));
}

}  // namespace

TopTens::TopTens() : TopTens(data_folder() / "scores.sqlite") {}

std::optional<ScoreId> TopTens::enter(const GameModel& game, const Options& options, Merit merit,
                                      Duration time) const {
    Database database = open_scores(file_);
    const Database::Row list{std::string(game.id), options.text()};
    database.run("BEGIN IMMEDIATE");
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
    database.run("COMMIT");
    return kept ? std::optional(id) : std::nullopt;
}

std::optional<ScoreId> TopTens::enter(const Table& table) const {
    const auto merit = table.merit();
    if (!merit) return std::nullopt;
    const auto score = enter(table.game(), table.options(), *merit, table.elapsed());
    if (score) {
        open_scores(file_).run("INSERT OR REPLACE INTO records VALUES (?, ?)",
                               {*score, write_save(table.record())});
    }
    return score;
}

Record TopTens::record_of(ScoreId score) const {
    const auto rows = open_scores(file_).run("SELECT save FROM records WHERE score = ?", {score});
    if (rows.empty()) throw Error(say("that game is no longer kept"));
    return read_save(std::get<std::string>(rows[0][0]));
}

void TopTens::set_name(ScoreId score, std::string_view name) const {
    open_scores(file_).run("UPDATE scores SET name = ? WHERE id = ?", {clean_name(name), score});
}

std::string TopTens::last_name() const {
    const auto rows =
        open_scores(file_).run("SELECT name FROM scores WHERE name <> '' ORDER BY id DESC LIMIT 1");
    return rows.empty() ? "" : std::get<std::string>(rows[0][0]);
}

std::vector<Score> TopTens::best(const GameModel& game,
                                 const std::optional<Options>& options) const {
    const auto rows = open_scores(file_).run(
        R"(SELECT id, name, ms, points, options, coalesce(date(utc, 'localtime'), ''),
                  id IN (SELECT score FROM records) FROM scores
           WHERE game = ? AND (? OR options = ?) ORDER BY points DESC, ms, id LIMIT 10)",
        {std::string(game.id), std::int64_t{!options}, options ? options->text() : ""});
    std::vector<Score> scores;
    scores.reserve(rows.size());
    for (const Database::Row& row : rows) {
        scores.push_back({std::get<std::int64_t>(row[0]), std::get<std::string>(row[1]),
                          Duration(std::get<std::int64_t>(row[2])), std::get<std::int64_t>(row[3]),
                          options_of(game, row[4]), std::get<std::string>(row[5]),
                          std::get<std::int64_t>(row[6]) != 0});
    }
    return scores;
}

std::vector<Options> TopTens::option_sets(const GameModel& game) const {
    const auto rows = open_scores(file_).run(
        "SELECT options FROM scores WHERE game = ? GROUP BY options ORDER BY max(id) DESC",
        {std::string(game.id)});
    std::vector<Options> sets;
    sets.reserve(rows.size());
    for (const Database::Row& row : rows) sets.push_back(options_of(game, row[0]));
    return sets;
}

std::string score_time_text(Duration time) {
    return fmt::format("{}.{:02}", time.count() / 1000, time.count() % 1000 / 10);
}

}  // namespace parlour
