#include "desktop/play/ending.h"

#include <algorithm>

#include "table/commentary.h"

namespace parlour::desktop {
namespace {

bool is_end_of_run(const AnyTable& table, const Observation& end) {
    const auto& ranking = table.game().ranking;
    return table.players().size() == 1 && end.outcome.value().winners.empty() && ranking &&
           ranking->judge(end, table.elapsed());
}

}  // namespace

Message ending_headline(const AnyTable& table) {
    const Observation end = table.observe(spectator);
    return is_end_of_run(table, end) ? say("Game over")
                                     : result_headline(end.outcome.value(), table.players());
}

bool is_defeat(const AnyTable& table) {
    const Observation end = table.observe(spectator);
    const SeatSet winners = end.outcome.value().winners;
    const auto persons = people(table.players()).list();
    const bool drawn = winners.empty() && table.players().size() > 1;
    return !persons.empty() && !drawn && !is_end_of_run(table, end) &&
           std::ranges::none_of(persons, [&](Seat seat) { return winners.contains(seat); });
}

}  // namespace parlour::desktop
