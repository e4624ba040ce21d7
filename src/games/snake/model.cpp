#include "games/common/arcade/speed_option.h"
#include "games/snake/bot.h"
#include "table/record.h"
#include "table/state_of.h"

namespace parlour::snake {
namespace {

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"), NumberOption{.min = 10, .max = 40, .usual = 20}},
                  speed_option(6)},
        .presets = {{"standard", say("Standard"), "speed=6"}, {"house", say("House"), "speed=1"}},
        .quick_rows = {quick_speeds()},
    };
}

/// Every run is ranked, since nearly all end in a crash.
std::optional<Merit> longest_snake(const Observation& end, Duration /*time*/) {
    return Merit{.points = end.as<Sight>().length()};
}

Message length_text(const Options& /*options*/, std::int64_t length) {
    return verbatim(length);
}

}  // namespace

GameModel model() {
    return {.id = "snake",
            .name = say("Snake"),
            .summary = say("Eat the eggs, and mind your tail"),
            .pace = Pace::real_time,
            .options = options(),
            .seat_count = always_seats<1>,
            .start = start_with<Position>,
            .bot = Autopilot{},
            // Filling the largest board takes hours of play.
            .length_cap = most_actions,
            .ranking = Ranking{.judge = longest_snake, .columns = {{say("Length"), length_text}}}};
}

}  // namespace parlour::snake
