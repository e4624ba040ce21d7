#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"

/// The `key: value` lines in which help pictures, lessons and puzzles are written.
namespace parlour::coach {

/// It points into the text, as does every message that is made from it.
struct Entry {
    std::string_view key;
    std::string_view value;

    [[nodiscard]] Message sentence() const { return {.pattern = value}; }
    [[nodiscard]] std::vector<std::string> list() const;
    /// Throws Error.
    [[nodiscard]] int number() const;
};

/// Hands each entry to `take`, which says whether it knows the key. Blank lines and those that
/// start with # are skipped. Throws an Error that names the line, also for one that `take` throws.
void read_entries(std::string_view text, const std::function<bool(const Entry&)>& take);

}  // namespace parlour::coach
