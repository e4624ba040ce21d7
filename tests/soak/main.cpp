#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "soak/random_game.h"
#include "support/long_run/flags.h"
#include "support/long_run/memory_use.h"
#include "support/long_run/watchdog.h"

/// Random games of every kind; see docs/reliability.md.
namespace parlour::test {
namespace {

constexpr int thorough_every = 5;
constexpr int most_failures_told = 3;
constexpr Memory allowed_growth{.heap = 256, .resident = 8 << 10};

struct Row {
    const Game* game;
    Tally tally;
};

std::vector<Row> rows_for(const std::string& id) {
    if (id != "all") return {{&find_game(id)}};
    std::vector<Row> rows;
    for (const Game& game : catalog()) rows.push_back({&game});
    return rows;
}

/// It depends on no other game, so any one can be played again alone.
Seed seed_of(Seed run_seed, std::string_view id, int number) {
    for (const char letter : id) run_seed = derive_seed(run_seed, letter);
    return derive_seed(run_seed, number);
}

/// Commits a fault on purpose, to show that it is caught.
void sabotage(const std::string& kind) {
    static std::vector<std::string> hoard;
    if (kind == "leak") hoard.emplace_back(10'000, 'x');
    while (kind == "hang" && processor_seconds() >= 0) hoard.clear();
}

void play_one(Row& row, int number, const Flags& flags) {
    const std::string_view id = row.game->model.id;
    const int seed = flags.number("--seed");
    const std::string again =
        fmt::format("  again: soak --seed {} --game {} --first {} --games 1", seed, id, number);
    feed_watchdog(again);
    sabotage(flags.word("--sabotage"));
    const double began = processor_seconds();
    try {
        play_random_game(*row.game, seed_of(seed, id, number), number % thorough_every == 0,
                         row.tally);
    } catch (const std::exception& fault) {
        if (++row.tally.failed <= most_failures_told) {
            fmt::print(stderr, "FAILED: {}: {}\n{}\n", id, fault.what(), again);
        }
    }
    const double seconds = processor_seconds() - began;
    row.tally.seconds += seconds;
    row.tally.slowest = std::max(row.tally.slowest, seconds);
}

void print_rows(const std::vector<Row>& rows) {
    constexpr std::string_view form = "{:<15}{:>7}{:>9}{:>7}{:>7}{:>14}{:>12}{:>9.1f}{:>9.2f}\n";
    const auto print = [&](std::string_view name, const Tally& tally) {
        fmt::print(fmt::runtime(form), name, tally.ended, tally.resigned, tally.capped,
                   tally.failed, tally.refused_deals, tally.actions, tally.seconds, tally.slowest);
    };
    fmt::print(
        "game             ended resigned capped failed refused deals     actions  seconds  "
        "slowest\n");
    Tally all;
    for (const auto& [game, tally] : rows) {
        print(game->model.id, tally);
        all = {all.ended + tally.ended,
               all.resigned + tally.resigned,
               all.capped + tally.capped,
               all.failed + tally.failed,
               all.refused_deals + tally.refused_deals,
               all.actions + tally.actions,
               all.seconds + tally.seconds,
               std::max(all.slowest, tally.slowest)};
    }
    print("all", all);
}

bool soak(const Flags& flags) {
    start_watchdog(std::chrono::seconds(flags.number("--patience")));
    std::vector<Row> rows = rows_for(flags.word("--game"));
    const int games = flags.number("--games");
    // A game builds its tables on first use, so a short run needs most of its games to warm up.
    const int warm_up = std::max(games / 10, std::min(games - games / 3, 40));
    std::optional<Memory> warm = measure_memory();
    for (int played = 1; played <= games; ++played) {
        for (Row& row : rows) play_one(row, flags.number("--first") + played - 1, flags);
        if (played == warm_up) warm = measure_memory();
        if (played % 1000 == 0) fmt::print(stderr, "{} of each played\n", played);
    }
    const std::optional<Memory> last = measure_memory();
    print_rows(rows);
    return report_memory(warm, last, allowed_growth) &&
           std::ranges::all_of(rows, [](const Row& row) { return row.tally.failed == 0; });
}

}  // namespace
}  // namespace parlour::test

int main(int argc, char** argv) {
    try {
        const parlour::test::Flags flags(argc, argv,
                                         {{"--games", "10000"},
                                          {"--game", "all"},
                                          {"--seed", "1"},
                                          {"--first", "0"},
                                          {"--patience", "60"},
                                          {"--sabotage", "none"}});
        return parlour::test::soak(flags) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "soak: %s\n", error.what());
        return 2;
    }
}
