#include "store/history/statistics.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace parlour::history {
namespace {

Result result_of(char letter) {
    if (letter == Totals::drawn) return Result::draw;
    return letter == Totals::lost ? Result::loss : Result::win;
}

int count_of(std::string_view letters, char letter) {
    return static_cast<int>(std::ranges::count(letters, letter));
}

/// The lowest of 2, 4, 6, 8, 10, 20, 40 and so on that is enough, so that its half is round too.
double round_ceiling(double highest) {
    const double step = 2 * std::pow(10, std::floor(std::log10(std::max(highest, 2.0))));
    return std::max(1.0, std::ceil(highest / step)) * step;
}

NextLevel advice_at(int level, std::string results) {
    constexpr std::size_t looked_at = 5;
    constexpr int wins_to_rise = 3;
    constexpr int losses_to_fall = 4;
    results.erase(0, results.size() - std::min(results.size(), looked_at));
    const int games = static_cast<int>(results.size());
    const int wins = count_of(results, Totals::won);
    const int losses = count_of(results, Totals::lost);
    if (wins >= wins_to_rise && level < highest_level) {
        return {level + 1, say("You have won {0} of your last {1} games at level {2} without help.",
                               wins, games, level)};
    }
    if (losses >= losses_to_fall && level > lowest_level) {
        return {level - 1, say("You have lost {0} of your last {1} games at level {2}.", losses,
                               games, level)};
    }
    if (level == highest_level) return {level, say("There is no stronger level.")};
    return {level, say("Win {0} games out of {1} without help, and level {2} is next.",
                       wins_to_rise, looked_at, level + 1)};
}

}  // namespace

Progress progress_in_results(const Totals& totals) {
    const std::string_view letters = totals.recent;
    const int count = static_cast<int>(letters.size());
    Progress progress;
    for (int last = std::max(0, count - Progress::most_games); last < count; ++last) {
        const int games = std::min(last + 1, Progress::window);
        const std::string_view run = letters.substr(last + 1 - games, games);
        const double missed = count_of(run, Totals::lost) + count_of(run, Totals::drawn) / 2.0;
        progress.points.push_back({100 * (games - missed) / games, result_of(letters[last])});
    }
    return progress;
}

Progress progress_in_runs(const std::vector<Entry>& entries) {
    // Such a game ranks its runs by their length in time.
    const bool timed = std::ranges::all_of(
        entries, [](const Entry& entry) { return entry.points == entry.time.count(); });
    Progress progress{.measure = timed ? Progress::Measure::seconds : Progress::Measure::points};
    double highest = 0;
    for (const auto& entry : std::views::reverse(entries)) {
        const double value = static_cast<double>(entry.points.value_or(0)) / (timed ? 1000 : 1);
        progress.points.push_back({value, entry.result});
        highest = std::max(highest, value);
    }
    progress.ceiling = round_ceiling(highest);
    return progress;
}

std::optional<NextLevel> next_level_after(const std::vector<Part>& levels) {
    const Part* last = nullptr;
    for (const Part& part : levels) {
        if (!part.level || !part.level->computer()) continue;
        if (!last || part.totals.latest > last->totals.latest) last = &part;
    }
    if (!last) return std::nullopt;
    return advice_at(*last->level->computer(), last->totals.recent);
}

Setup at_level(Setup setup, int level) {
    const SeatSet persons = people(setup.players);
    const Seat own = persons.empty() ? 0 : persons.first();
    const Player person = persons.empty() ? Player{} : setup.players[own];
    std::ranges::fill(setup.players, Player::computer(level));
    setup.players[own] = person;
    return setup;
}

}  // namespace parlour::history
