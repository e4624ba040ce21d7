#include "cli/jobs.h"

#include <atomic>
#include <mutex>
#include <ostream>
#include <thread>
#include <vector>

namespace parlour::cli {

void run_jobs(int count, int threads, const Console& console, const std::function<void(int)>& job) {
    std::atomic<int> next = 0;
    std::mutex mutex;  // Guards the two below, and the console.
    int done = 0;
    std::exception_ptr failure;

    const auto show_progress = [&] {
        if (!console.err_is_terminal) return;
        console.err << '\r' << done << " of " << count << " done" << std::flush;
    };
    const auto work = [&] {
        try {
            for (int number = next++; number < count; number = next++) {
                job(number);
                const std::scoped_lock lock(mutex);
                ++done;
                show_progress();
            }
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            if (!failure) failure = std::current_exception();
        }
    };

    show_progress();
    {
        std::vector<std::jthread> others(std::min(threads, count) - 1);
        for (std::jthread& other : others) other = std::jthread(work);
        work();
    }
    constexpr std::string_view erase_line = "\r\x1b[K";
    if (console.err_is_terminal) console.err << erase_line << std::flush;
    if (failure) std::rethrow_exception(failure);
}

}  // namespace parlour::cli
