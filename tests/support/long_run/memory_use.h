#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace parlour::test {

/// In KiB.
struct Memory {
    std::int64_t heap = 0;  ///< Allocated and not yet freed.
    std::int64_t resident = 0;

    [[nodiscard]] std::string text() const;
};

/// Hands free pages back first. Empty if the allocator is not glibc's, as under a sanitizer.
[[nodiscard]] std::optional<Memory> measure_memory();

/// Prints both, and whether the growth is within the allowance. It is if nothing was measured.
[[nodiscard]] bool report_memory(const std::optional<Memory>& warm,
                                 const std::optional<Memory>& last, const Memory& allowance);

}  // namespace parlour::test
