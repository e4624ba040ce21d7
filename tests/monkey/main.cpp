#include <cstdio>

#include <QApplication>
#include <fmt/core.h>

#include "monkey/monkey.h"
#include "monkey/sandbox.h"
#include "support/long_run/flags.h"
#include "support/long_run/watchdog.h"

/// Random clicks, keys and resizes in the real window; see docs/reliability.md.
namespace parlour::test {
namespace {

bool run_monkey(const Flags& flags, char** argv) {
    start_watchdog(std::chrono::seconds(flags.number("--patience")));
    feed_watchdog("while the window opens");
    Sandbox sandbox(flags.word("--platform") == "x11");
    int argc = 1;
    const QApplication app(argc, argv);
    Logbook logbook;
    const bool litters = flags.word("--sabotage") == "litter";
    const bool sound = Monkey({.inputs = flags.number("--inputs"),
                               .seed = static_cast<Seed>(flags.number("--seed")),
                               .documents = sandbox.documents(),
                               .litters = litters},
                              logbook)
                           .run();
    if (logbook.report() && sound) return true;
    if (!litters) fmt::print("Its files are kept in {}\n", sandbox.keep().toStdString());
    return false;
}

}  // namespace
}  // namespace parlour::test

int main(int argc, char** argv) {
    try {
        const parlour::test::Flags flags(argc, argv,
                                         {{"--inputs", "100000"},
                                          {"--seed", "1"},
                                          {"--platform", "offscreen"},
                                          {"--patience", "60"},
                                          {"--sabotage", "none"}});
        return parlour::test::run_monkey(flags, argv) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "monkey: %s\n", error.what());
        return 2;
    }
}
