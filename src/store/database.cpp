#include "store/database.h"

#include <sqlite3.h>

#include "core/error.h"
#include "store/files.h"

namespace parlour {
namespace {

int bind_value(sqlite3_stmt* statement, int place, const Database::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return sqlite3_bind_text(statement, place, text->data(), static_cast<int>(text->size()),
                                 SQLITE_STATIC);
    }
    return sqlite3_bind_int64(statement, place, std::get<std::int64_t>(value));
}

void read_row(sqlite3_stmt* statement, Database::Row& row) {
    row.clear();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        if (sqlite3_column_type(statement, column) == SQLITE_TEXT) {
            row.emplace_back(reinterpret_cast<const char*>(sqlite3_column_text(statement, column)));
        } else {
            row.emplace_back(std::int64_t{sqlite3_column_int64(statement, column)});
        }
    }
}

}  // namespace

Database::Database(std::filesystem::path path)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close_v2) {
    std::error_code reported_by_open;
    std::filesystem::create_directories(path_.parent_path(), reported_by_open);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(path_.c_str(), &opened);
    connection_.reset(opened);
    check(status);
    constexpr int wait_for_other_programs_ms = 500;
    sqlite3_busy_timeout(opened, wait_for_other_programs_ms);
}

std::vector<Database::Row> Database::run(const char* sql, const Row& values) {
    std::vector<Row> rows;
    for_each_row(sql, values, [&](const Row& row) { rows.push_back(row); });
    return rows;
}

void Database::for_each_row(const std::string& sql, const Row& values,
                            const std::function<void(const Row&)>& visit) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    int place = 0;
    for (const Value& value : values) check(bind_value(statement, ++place, value));

    Row row;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        read_row(statement, row);
        visit(row);
    }
    check(status);
}

std::int64_t Database::integer(const char* sql, const Row& values) {
    return std::get<std::int64_t>(run(sql, values).at(0).at(0));
}

std::int64_t Database::format_version(int newest) {
    const std::int64_t version = integer("PRAGMA user_version");
    if (version > newest) {
        throw Error(say("cannot use {0}: it is from a newer Parlour", path_.string()));
    }
    return version;
}

void Database::check(int status) {
    if (status == SQLITE_OK || status == SQLITE_DONE) return;
    const Message cause = verbatim(sqlite3_errmsg(connection_.get()));
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) throw Error(quarantine(path_, cause));
    throw Error(say("cannot use {0}: {1}", path_.string(), cause));
}

}  // namespace parlour
