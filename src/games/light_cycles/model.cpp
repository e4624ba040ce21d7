#include "games/common/arcade/speed_option.h"
#include "games/light_cycles/bot.h"
#include "games/light_cycles/rules.h"
#include "table/record.h"
#include "table/state_of.h"

namespace parlour::light_cycles {
namespace {

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"), NumberOption{.min = 12, .max = 60, .usual = 36}},
                  speed_option(10),
                  {"own-trail", say("Trails"),
                   ChoiceOption{{{"deadly", say("Your own trail is deadly")},
                                 {"harmless", say("Your own trail is harmless")}}}}},
        .presets = {{"standard", say("Standard"), "speed=10 own-trail=deadly"},
                    {"house", say("House"), "speed=1 own-trail=harmless"}},
        .quick_rows = {quick_speeds()},
    };
}

/// Riding in circles on a harmless trail earns no time.
std::optional<Merit> longest_win(const Observation& end, Duration time) {
    if (!end.outcome || end.outcome->winners.empty()) return std::nullopt;
    const auto& position = end.as<Position>();
    const Seat winner = end.outcome->winners.first();
    if (!position.own_trail_is_deadly()) {
        time = duration_of_ticks(position.timer().tick_of(position.cycle(winner).last_fresh_step));
    }
    return Merit{winner, time.count(), time};
}

}  // namespace

GameModel model() {
    return {.id = "light-cycles",
            .name = say("Light cycles"),
            .summary = say("Box the other rider in with your trail"),
            .pace = Pace::real_time,
            .options = options(),
            .start = start_with<Position>,
            .bot = Rider{},
            // At the lowest speed, a good game lasts far longer than the usual cap.
            .length_cap = most_actions,
            .ranking = Ranking{.judge = longest_win}};
}

}  // namespace parlour::light_cycles
