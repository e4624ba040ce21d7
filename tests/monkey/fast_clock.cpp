#include "monkey/fast_clock.h"

#include <atomic>
#include <cstdint>
#include <ctime>

#include <dlfcn.h>

namespace parlour::test {
namespace {

std::atomic<std::int64_t> skipped_nanoseconds;

}  // namespace

void skip_time(Duration time) {
    skipped_nanoseconds += std::chrono::nanoseconds(time).count();
}

}  // namespace parlour::test

/// Qt and the standard library find this before the C library's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    static auto* const real =
        reinterpret_cast<int (*)(clockid_t, timespec*)>(dlsym(RTLD_NEXT, "clock_gettime"));
    const int result = real(clock, time);
    if (result != 0 || clock != CLOCK_MONOTONIC) return result;
    constexpr std::int64_t second = 1'000'000'000;
    const std::int64_t nanoseconds = time->tv_nsec + parlour::test::skipped_nanoseconds;
    time->tv_sec += nanoseconds / second;
    time->tv_nsec = nanoseconds % second;
    return 0;
}
