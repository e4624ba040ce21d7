#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/error.h"
#include "core/time.h"

struct sqlite3;

namespace parlour {

/// A connection to one SQLite file. Every failure is an Error that names the file.
/// A damaged file is kept aside, so that the next connection starts afresh.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string>;
    using Row = std::vector<Value>;

    /// The file was damaged, and is out of the way now.
    struct KeptAside : Error {
        using Error::Error;
    };

    /// Makes the file and its folder if need be. It waits for `patience` when the file is locked.
    explicit Database(std::filesystem::path path, Duration patience = {});

    /// Runs one statement, with `values` for its question marks.
    void run(const char* sql, const Row& values = {});
    /// The same for its rows. If `visit` finds a value of the wrong type, the file is damaged.
    void for_each_row(const std::string& sql, const Row& values,
                      const std::function<void(const Row&)>& visit);
    /// The first value of a statement that gives an integer.
    std::int64_t integer(const char* sql, const Row& values = {});
    /// The same for text; empty if there is no row.
    std::optional<std::string> text(const char* sql, const Row& values = {});
    /// 0 for a new file. One that is above `newest` is an Error.
    std::int64_t format_version(int newest);

private:
    void check(int status);
    [[noreturn]] void fail_as_damaged(const Message& cause);
    [[nodiscard]] int file_status(int request) const;

    std::filesystem::path path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace parlour
