#include "support/long_run/watchdog.h"

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>
#include <tuple>

#include <execinfo.h>
#include <sys/time.h>
#include <unistd.h>

namespace parlour::test {
namespace {

std::chrono::seconds watchdog_patience;
std::array<char, 8192> latest_note;
std::atomic<std::size_t> latest_note_size;
std::array<struct sigaction, NSIG> earlier_handlers;

void write_from_signal(std::string_view text) {
    std::ignore = write(STDERR_FILENO, text.data(), text.size());
}

void report_signal(int number) {
    const bool hangs = number == SIGPROF || number == SIGALRM;
    if (number == SIGSYS) write_from_signal("FAILED: a forbidden system call\n");
    if (number != SIGSYS) write_from_signal(hangs ? "FAILED: a hang\n" : "FAILED: a crash\n");
    write_from_signal({latest_note.data(), latest_note_size});
    write_from_signal("\n");
    std::array<void*, 64> stack{};
    backtrace_symbols_fd(stack.data(), backtrace(stack.data(), stack.size()), STDERR_FILENO);
    if (hangs || number == SIGSYS) _exit(1);
    // The fault comes again on return, and a sanitizer or a debugger may have more to say.
    sigaction(number, &earlier_handlers[number], nullptr);
}

}  // namespace

void start_watchdog(std::chrono::seconds patience) {
    watchdog_patience = patience;
    // Its first call loads a library, which a signal handler must not.
    std::array<void*, 1> frame{};
    backtrace(frame.data(), frame.size());

    // A stack of the handler's own, for when the fault is an overflow.
    static std::array<char, 1 << 17> spare_stack;
    stack_t stack{};
    sigaltstack(nullptr, &stack);
    if ((stack.ss_flags & SS_DISABLE) != 0) {
        stack = {.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
        sigaltstack(&stack, nullptr);
    }
    struct sigaction action{};
    action.sa_handler = report_signal;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGPROF, SIGALRM, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGSYS}) {
        sigaction(number, &action, &earlier_handlers[number]);
    }
}

void feed_watchdog(std::string_view note) {
    latest_note_size = note.copy(latest_note.data(), latest_note.size());
    const itimerval working{.it_value = {.tv_sec = watchdog_patience.count()}};
    const itimerval waiting{.it_value = {.tv_sec = 20 * watchdog_patience.count()}};
    setitimer(ITIMER_PROF, &working, nullptr);
    setitimer(ITIMER_REAL, &waiting, nullptr);
}

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace parlour::test
