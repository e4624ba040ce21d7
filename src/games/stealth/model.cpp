#include "games/common/walking/crowd_options.h"
#include "games/common/walking/footwork.h"
#include "games/stealth/dealer.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::stealth {
namespace {

constexpr Crowd guards{.cells_each = 8, .usual_spacing = 4};

OptionSchema options() {
    return {
        .specs = crowd_options<guards>({.min = 5, .max = 30, .usual = 10}, "guards", say("Guards")),
        .quick_rows = {quick_sizes({5, 10, 20})}};
}

std::string deal(const Options& options, Random& random) {
    return deal_board(square_board(options), options.integer("guards"), random);
}

std::string choose_input(const Observation& seen, Thinking& thinking) {
    const auto& sight = seen.as<Sight>();
    const Footwork footwork = Footwork::of(thinking);
    if (!footwork.decides_now(sight.player, thinking)) return input_name(Input::tick);
    const Errand errand{sight.floor,  sight.player.cell(), exit_of(sight.floor.size()),
                        sight.guards, sight.ticks,         view_of};
    return input_name(wary_step(errand, footwork));
}

}  // namespace

GameModel model() {
    return {.id = "stealth",
            .name = say("Stealth"),
            .summary = say("Slip past the guards to the far door"),
            .pace = Pace::real_time,
            .options = options(),
            .seat_count = always_seats<1>,
            .deal = deal,
            .start = start_with<Position>,
            .bot = choose_input,
            .length_cap = arcade_length_cap,
            .ranking = Ranking{.judge = fastest_win}};
}

}  // namespace parlour::stealth
