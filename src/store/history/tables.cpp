#include "store/history/tables.h"

#include "core/text.h"
#include "formats/save_file.h"

namespace parlour::history {
namespace {

using Row = Database::Row;

constexpr int format_version = 1;
/// For the level of a row of totals that is about every level, and for points that there are not.
constexpr std::int64_t none = -1;

// Saves lie apart, so that a list or a recount never reads them. AUTOINCREMENT never reuses an id,
// so a list that is out of date cannot delete the wrong game.
constexpr std::array table_statements{
    R"(CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, result INTEGER NOT NULL, points INTEGER NOT NULL,
        ms INTEGER NOT NULL, helped INTEGER NOT NULL, fresh INTEGER NOT NULL,
        practice INTEGER NOT NULL, game TEXT NOT NULL, level INTEGER NOT NULL, board TEXT NOT NULL,
        options TEXT NOT NULL, seats TEXT NOT NULL, winners INTEGER NOT NULL,
        moves INTEGER NOT NULL, utc TEXT NOT NULL, origin TEXT NOT NULL, line TEXT NOT NULL
    ) STRICT)",
    "CREATE TABLE IF NOT EXISTS saves (id INTEGER PRIMARY KEY, save TEXT NOT NULL) STRICT",
    R"(CREATE TABLE IF NOT EXISTS totals (
        game TEXT NOT NULL, level INTEGER NOT NULL, board TEXT NOT NULL, kept INTEGER NOT NULL,
        games INTEGER NOT NULL, wins INTEGER NOT NULL, draws INTEGER NOT NULL,
        losses INTEGER NOT NULL, helped INTEGER NOT NULL, streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL, best_points INTEGER NOT NULL, best_ms INTEGER NOT NULL,
        latest INTEGER NOT NULL, recent TEXT NOT NULL, PRIMARY KEY (game, level, board)
    ) STRICT)",
    "CREATE INDEX IF NOT EXISTS games_by_game ON games (game)",
    "CREATE INDEX IF NOT EXISTS games_that_count ON games (game, practice)",
    "CREATE UNIQUE INDEX IF NOT EXISTS games_by_origin ON games (origin, line)",
    "CREATE INDEX IF NOT EXISTS totals_by_age ON totals (game, latest)",
    "PRAGMA user_version = 1"};

/// Takes a row's values from left to right.
class Columns {
public:
    explicit Columns(const Row& row) : row_(row) {}

    std::int64_t wide() { return std::get<std::int64_t>(row_[next_++]); }
    int integer() { return static_cast<int>(wide()); }
    bool flag() { return wide() != 0; }
    const std::string& text() { return std::get<std::string>(row_[next_++]); }
    std::optional<std::int64_t> unless_none() {
        const std::int64_t value = wide();
        return value == none ? std::nullopt : std::optional(value);
    }

private:
    const Row& row_;
    std::size_t next_ = 0;
};

// A seat is a line: its kind, and its name after a space.

constexpr std::array<std::pair<Player::Kind, std::string_view>, 4> kind_words{
    {{Player::Kind::person, "human"},
     {Player::Kind::random, "random"},
     {Player::Kind::engine, "engine"},
     {Player::Kind::remote, "remote"}}};

std::string seats_text(const Players& players) {
    std::vector<std::string> lines;
    for (const Player& player : players) {
        std::string word = std::to_string(player.level);
        for (const auto& [kind, kind_word] : kind_words) {
            if (player.kind == kind) word = kind_word;
        }
        lines.push_back(word + ' ' + clean_name(player.name));
    }
    return join(lines, "\n");
}

Players read_seats(std::string_view text) {
    Players players;
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view word = line.substr(0, line.find(' '));
        Player& player = players.emplace_back(Player::computer(parse_integer(word).value_or(0)));
        for (const auto& [kind, kind_word] : kind_words) {
            if (word == kind_word) player.kind = kind;
        }
        player.name = clean_name(line.substr(word.size()));
    }
    return players;
}

std::int64_t bits_of(SeatSet seats) {
    std::int64_t bits = 0;
    for (const Seat seat : seats.list()) bits |= std::int64_t{1} << seat;
    return bits;
}

constexpr std::string_view counted_columns = "id, result, points, ms, helped, fresh, practice";

/// Only what Totals::add() looks at.
Entry read_counted(Columns& columns) {
    Entry entry{.id = columns.wide()};
    entry.result = static_cast<Result>(columns.integer());
    entry.points = columns.unless_none();
    entry.time = Duration(columns.wide());
    entry.helped = columns.flag();
    entry.fresh = columns.flag();
    entry.practice = columns.flag();
    return entry;
}

Entry read_entry(Columns columns) {
    Entry entry = read_counted(columns);
    entry.game = columns.text();
    entry.level = {static_cast<Opposition>(columns.integer()), columns.text()};
    entry.options = columns.text();
    entry.players = read_seats(columns.text());
    const std::int64_t winners = columns.wide();
    for (Seat seat = 0; seat < max_seats && seat < std::ssize(entry.players); ++seat) {
        if ((winners >> seat & 1) != 0) entry.winners.insert(seat);
    }
    entry.moves = columns.integer();
    entry.date = columns.text();
    return entry;
}

Row key_of(const Scope& scope) {
    if (!scope.level) return {scope.game, none, ""};
    return {scope.game, static_cast<std::int64_t>(scope.level->against), scope.level->board};
}

std::vector<ScopedTotals> select_totals(Database& database, const std::string& condition,
                                        const Row& values) {
    std::vector<ScopedTotals> found;
    database.for_each_row("SELECT * FROM totals " + condition, values, [&](const Row& row) {
        Columns columns(row);
        auto& [scope, totals] = found.emplace_back();
        scope.game = columns.text();
        const auto level = columns.unless_none();
        const std::string& board = columns.text();
        if (level) scope.level = Level{static_cast<Opposition>(*level), board};
        for (int* count : {&totals.kept, &totals.games, &totals.wins, &totals.draws, &totals.losses,
                           &totals.helped, &totals.streak, &totals.best_streak}) {
            *count = columns.integer();
        }
        const auto points = columns.unless_none();
        const Duration time(columns.wide());
        if (points) totals.best = Best{*points, time};
        totals.latest = columns.wide();
        totals.recent = columns.text();
    });
    return found;
}

}  // namespace

Database open_tables(const std::filesystem::path& file, Duration patience) {
    Database database(file, patience);
    if (database.format_version(format_version) > 0) return database;
    database.run("BEGIN IMMEDIATE");
    for (const char* statement : table_statements) database.run(statement);
    database.run("COMMIT");
    return database;
}

GameId insert_entry(Database& database, const Entry& entry, const Record& record) {
    const GameId id = database.integer(
        R"(INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, datetime('now'),
                                     ?, ?) RETURNING id)",
        {static_cast<int>(entry.result), entry.points.value_or(none), entry.time.count(),
         int{entry.helped}, int{entry.fresh}, int{entry.practice}, entry.game,
         static_cast<int>(entry.level.against), entry.level.board, entry.options,
         seats_text(entry.players), bits_of(entry.winners), entry.moves, origin_of(record),
         line_of(record)});
    database.run("INSERT INTO saves VALUES (?, ?)", {id, write_save(record)});
    return id;
}

std::vector<Entry> select_entries(Database& database, const std::string& condition,
                                  const Row& values) {
    std::vector<Entry> entries;
    database.for_each_row("SELECT " + std::string(counted_columns) +
                              R"(, game, level, board, options, seats, winners, moves,
                                 coalesce(datetime(utc, 'localtime'), '') FROM games )" +
                              condition,
                          values,
                          [&](const Row& row) { entries.push_back(read_entry(Columns(row))); });
    return entries;
}

std::array<Scope, 3> scopes_of(const Entry& entry) {
    return {Scope{}, Scope{entry.game}, Scope{entry.game, entry.level}};
}

Totals read_totals(Database& database, const Scope& scope) {
    const auto found =
        select_totals(database, "WHERE game = ? AND level = ? AND board = ?", key_of(scope));
    return found.empty() ? Totals{} : found.front().totals;
}

std::vector<ScopedTotals> read_parts(Database& database, const std::string& game, int most) {
    if (!game.empty()) {
        return select_totals(
            database, "WHERE game = ? AND latest > 0 AND level <> ? ORDER BY latest DESC LIMIT ?",
            {game, none, most});
    }
    // Leaps from game to game, since one may have any number of boards.
    return select_totals(database, R"(WHERE game IN (
            WITH RECURSIVE named (name) AS (
                SELECT '' UNION ALL
                SELECT (SELECT min(game) FROM totals WHERE game > name) FROM named
                WHERE name IS NOT NULL)
            SELECT name FROM named WHERE name <> '')
        AND level = ? AND board = '' ORDER BY latest DESC LIMIT ?)",
                         {none, most});
}

void write_totals(Database& database, const Scope& scope, const Totals& totals) {
    Row row = key_of(scope);
    if (totals.kept == 0) {
        database.run("DELETE FROM totals WHERE game = ? AND level = ? AND board = ?", row);
        return;
    }
    const Best best = totals.best.value_or(Best{none});
    row.insert(row.end(), {totals.kept, totals.games, totals.wins, totals.draws, totals.losses,
                           totals.helped, totals.streak, totals.best_streak, best.points,
                           best.time.count(), totals.latest, totals.recent});
    database.run("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row);
}

Totals count_again(Database& database, const Scope& scope) {
    std::string condition;
    Row values;
    if (scope.level) {
        condition = "WHERE game = ? AND level = ? AND board = ?";
        values = key_of(scope);
    } else if (!scope.game.empty()) {
        condition = "WHERE game = ?";
        values = {scope.game};
    }
    Totals totals;
    database.for_each_row(
        "SELECT " + std::string(counted_columns) + " FROM games " + condition + " ORDER BY id",
        values, [&](const Row& row) {
            Columns columns(row);
            totals.add(read_counted(columns));
        });
    return totals;
}

}  // namespace parlour::history
