#include "games/minesweeper/appraise.h"
#include "games/minesweeper/bot.h"
#include "games/minesweeper/rules.h"
#include "games/minesweeper/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::minesweeper {
namespace {

constexpr int longest_side = 50;
constexpr int most_cells = longest_side * longest_side;
/// The first cell and its neighbours.
constexpr int opening_cells = 9;

std::optional<int> most_mines(const Options& earlier) {
    return earlier.integer("width") * earlier.integer("height") - opening_cells;
}

QuickRow quick_mines() {
    QuickRow row{.label = say("Mines")};
    for (const int mines : {10, 30, 50}) {
        row.picks.push_back({verbatim(mines), "mines=" + std::to_string(mines)});
    }
    return row;
}

OptionSchema options() {
    const NumberOption side{.min = 5, .max = longest_side, .usual = 10};
    const NumberOption mines{
        .min = 1, .max = most_cells - opening_cells, .usual = 10, .max_given = most_mines};
    return {
        .specs = {{"width", say("Width"), side},
                  {"height", say("Height"), side},
                  {"mines", say("Mines"), mines},
                  {"no-guess", say("Never needs a guess"), FlagOption{}}},
        .presets = {{"house", say("House"), "width=10 height=10 mines=10"},
                    {"beginner", say("Beginner"), "width=9 height=9 mines=10"},
                    {"intermediate", say("Intermediate"), "width=16 height=16 mines=40"},
                    {"expert", say("Expert"), "width=30 height=16 mines=99"}},
        .quick_rows = {quick_sizes({10, 20, 30}, {"width", "height"}), quick_mines()},
    };
}

Message size_column(const Options& options, std::int64_t /*points*/) {
    return say("{0} × {1}", options.integer("width"), options.integer("height"));
}

Message mines_column(const Options& options, std::int64_t /*points*/) {
    return verbatim(options.integer("mines"));
}

}  // namespace

GameModel model() {
    return {
        .id = "minesweeper",
        .name = say("Minesweeper"),
        .summary = say("Read the numbers and clear the field"),
        .options = options(),
        .seat_count = always_seats<1>,
        .start = start_with<Field>,
        .bot = choose_move,
        .tutor = tutor,
        .appraise = appraise,
        // Enough to take a wrong flag off every cell and then uncover it.
        .length_cap = 3 * most_cells,
        .ranking = Ranking{.judge = fastest_win,
                           .columns = {{say("Board"), size_column}, {say("Mines"), mines_column}},
                           .has_combined_list = true}};
}

}  // namespace parlour::minesweeper
