#include "games/common/footwork.h"
#include "games/stealth/dealer.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::stealth {
namespace {

constexpr int largest_size = 30;
constexpr int cells_per_guard = 8;

std::optional<int> most_guards(const Options& options) {
    return square_board(options).area() / cells_per_guard;
}

/// A quarter of the size, to the nearest.
std::optional<int> usual_guards(const Options& options) {
    return (options.integer("size") + 2) / 4;
}

OptionSchema options() {
    return {
        .specs = {{"size", say("Size"), NumberOption{.min = 5, .max = largest_size, .usual = 10}},
                  {"guards", say("Guards"),
                   NumberOption{.min = 1,
                                .max = largest_size * largest_size / cells_per_guard,
                                .usual = 3,
                                .max_given = most_guards,
                                .usual_given = usual_guards}}},
        .quick_rows = {quick_sizes({5, 10, 20})},
    };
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
