#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

struct sqlite3;

namespace parlour {

/// A connection to one SQLite file. Every failure is an Error that names the file.
/// A damaged file is kept aside, so that the next connection starts afresh.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string>;
    using Row = std::vector<Value>;

    /// Makes the file and its folder if need be.
    explicit Database(std::filesystem::path path);

    /// Runs one statement, with `values` for its question marks.
    std::vector<Row> run(const char* sql, const Row& values = {});
    /// The same for a result that may be long.
    void for_each_row(const std::string& sql, const Row& values,
                      const std::function<void(const Row&)>& visit);
    /// The first value of a statement that gives an integer.
    std::int64_t integer(const char* sql, const Row& values = {});
    /// 0 for a new file. One that is above `newest` is an Error.
    std::int64_t format_version(int newest);

private:
    void check(int status);

    std::filesystem::path path_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace parlour
