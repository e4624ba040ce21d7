#include "store/history/totals.h"

#include <algorithm>
#include <cmath>

namespace parlour::history {
namespace {

bool beats(const Best& one, const Best& other) {
    return one.points == other.points ? one.time < other.time : one.points > other.points;
}

}  // namespace

void Totals::add(const Entry& entry) {
    ++kept;
    if (entry.practice) return;
    ++games;
    latest = entry.id;
    if (entry.helped) ++helped;
    if (entry.points && !entry.helped && entry.fresh) {
        const Best claim{*entry.points, entry.time};
        if (!best || beats(claim, *best)) best = claim;
    }
    if (entry.result == Result::played) return;

    if (entry.result == Result::win) {
        ++wins;
        if (!entry.helped) best_streak = std::max(best_streak, ++streak);
        recent += entry.helped ? won_with_help : won;
    } else {
        ++(entry.result == Result::draw ? draws : losses);
        streak = 0;
        recent += entry.result == Result::draw ? drawn : lost;
    }
    if (recent.size() > most_recent) recent.erase(0, 1);
}

std::optional<int> Totals::percent_won() const {
    const int decided = wins + draws + losses;
    if (decided == 0) return std::nullopt;
    return static_cast<int>(std::lround(100.0 * wins / decided));
}

}  // namespace parlour::history
