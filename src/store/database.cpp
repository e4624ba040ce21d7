#include "store/database.h"

#include <cerrno>

#include <sqlite3.h>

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

Database::Database(std::filesystem::path path, Duration patience)
    : path_(std::move(path)), connection_(nullptr, sqlite3_close_v2) {
    try {
        make_folder(path_.parent_path());
    } catch (const Error& error) {
        throw Error(say("cannot use {0}: {1}", path_.string(), error.message()));
    }
    sqlite3* opened = nullptr;
    const int status = sqlite3_open(path_.c_str(), &opened);
    connection_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, static_cast<int>(patience.count()));
}

void Database::run(const char* sql, const Row& values) {
    for_each_row(sql, values, [](const Row& /*row*/) {});
}

void Database::for_each_row(const std::string& sql, const Row& values,
                            const std::function<void(const Row&)>& visit) {
    sqlite3_stmt* statement = nullptr;
    errno = 0;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
    int place = 0;
    for (const Value& value : values) check(bind_value(statement, ++place, value));

    Row row;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        read_row(statement, row);
        try {
            visit(row);
        } catch (const std::bad_variant_access&) {
            fail_as_damaged(verbatim(sqlite3_errstr(SQLITE_CORRUPT)));
        }
    }
    check(status);
}

std::int64_t Database::integer(const char* sql, const Row& values) {
    std::int64_t found = 0;
    for_each_row(sql, values, [&](const Row& row) { found = std::get<std::int64_t>(row[0]); });
    return found;
}

std::optional<std::string> Database::text(const char* sql, const Row& values) {
    std::optional<std::string> found;
    for_each_row(sql, values, [&](const Row& row) { found = std::get<std::string>(row[0]); });
    return found;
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
    const bool looks_damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
    int fault = 0;
    if (looks_damaged) {
        // SQLite says the same of a read that the disk has failed, which may work the next time.
        fault = errno == EIO ? EIO : file_status(SQLITE_FCNTL_LAST_ERRNO);
    } else if (status == SQLITE_IOERR) {
        fault = sqlite3_system_errno(connection_.get());
    }
    const Message cause = verbatim(fault == 0 ? sqlite3_errmsg(connection_.get())
                                              : std::generic_category().message(fault));
    if (looks_damaged && fault == 0) fail_as_damaged(cause);
    throw Error(say("cannot use {0}: {1}", path_.string(), cause));
}

void Database::fail_as_damaged(const Message& cause) {
    // Another Parlour may have been first, and then the name is a new and healthy file's.
    if (file_status(SQLITE_FCNTL_HAS_MOVED) != 0)
        throw KeptAside(say("cannot use {0}: {1}", path_.string(), cause));
    throw KeptAside(quarantine(path_, cause));
}

int Database::file_status(int request) const {
    int answer = 0;
    sqlite3_file_control(connection_.get(), "main", request, &answer);
    return answer;
}

}  // namespace parlour
