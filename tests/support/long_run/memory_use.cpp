#include "support/long_run/memory_use.h"

#include <cstdlib>
#include <fstream>

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

namespace parlour::test {
namespace {

std::int64_t live_bytes() {
    const struct mallinfo2 counts = mallinfo2();
    return static_cast<std::int64_t>(counts.uordblks + counts.hblkhd);
}

bool heap_is_visible() {
    constexpr int probe_size = 1 << 20;
    const std::int64_t before = live_bytes();
    void* volatile probe = std::malloc(probe_size);
    const bool seen = live_bytes() - before >= probe_size / 2;
    std::free(probe);
    return seen;
}

}  // namespace

std::string Memory::text() const {
    return fmt::format("heap {} KiB, resident {} KiB", heap, resident);
}

std::optional<Memory> measure_memory() {
    if (!heap_is_visible()) return std::nullopt;
    malloc_trim(0);
    std::int64_t all_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
    return Memory{live_bytes() / 1024, resident_pages * sysconf(_SC_PAGESIZE) / 1024};
}

bool report_memory(const std::optional<Memory>& warm, const std::optional<Memory>& last,
                   const Memory& allowance) {
    if (!warm || !last) {
        fmt::print("Memory is not measured, since the allocator is not glibc's.\n");
        return true;
    }
    fmt::print("Memory after warm-up: {}\nMemory at the end: {}\n", warm->text(), last->text());
    const bool flat = last->heap - warm->heap <= allowance.heap &&
                      last->resident - warm->resident <= allowance.resident;
    if (!flat) fmt::print("FAILED: memory grew by more than {}\n", allowance.text());
    return flat;
}

}  // namespace parlour::test
