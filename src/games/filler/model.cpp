#include "core/decimal.h"
#include "core/text.h"
#include "games/filler/appraise.h"
#include "games/filler/bot.h"
#include "games/filler/editing.h"
#include "games/filler/rules.h"
#include "games/filler/tutor.h"
#include "table/game_model.h"
#include "table/state_of.h"

namespace parlour::filler {
namespace {

template <int Size::* Side>
std::optional<int> side_of_own_map(const Options& earlier) {
    const auto own = earlier.data("map");
    return own ? std::optional(read_map(*own).size().*Side) : std::nullopt;
}

NumberOption side(NumberOption::Dependence of_own_map) {
    return {.min = shortest_side, .max = longest_side, .usual = 20, .fixed_given = of_own_map};
}

OptionSchema options() {
    const FileChoice own_map{say("Own map"),
                             [](std::string_view text) { return write_map(read_map(text)); }};
    return {
        .specs = {{"map", say("Map"), ChoiceOption{{{"random", say("Random map")}}, own_map}},
                  {"width", say("Width"), side(side_of_own_map<&Size::width>)},
                  {"height", say("Height"), side(side_of_own_map<&Size::height>)},
                  {"colours", say("Colours"), NumberOption{.min = 6, .max = most_hues, .usual = 6}},
                  {"players", say("Players"),
                   ChoiceOption{{{"2", say("Two players")}, {"4", say("Four players")}}}},
                  {"rounds", say("Rounds"),
                   ChoiceOption{{{"2", say("Two rounds")}, {"1", say("One round")}}}}},
    };
}

/// The winner's share of the cells of all rounds, in hundredths of a percent.
std::optional<Merit> winners_share(const Observation& end, Duration /*time*/) {
    if (!end.outcome || end.outcome->winners.empty()) return std::nullopt;
    const auto& position = end.as<Position>();
    const Seat winner = end.outcome->winners.first();
    const int cells = position.board().size().area() * position.round_count();
    return Merit{winner, position.score_of(winner) * 10'000 / cells};
}

Message share_column(const Options& /*options*/, std::int64_t points) {
    return say("{0}%", decimal(hundredths_text(static_cast<int>(points))));
}

}  // namespace

GameModel model() {
    return {.id = "filler",
            .name = say("Filler"),
            .summary = say("Flood the map with colour from your corner"),
            .options = options(),
            .seat_count = [](const Options& options) { return options.integer("players"); },
            .deal = deal,
            .start = start_with<Position>,
            .bot = choose_move,
            .tutor = tutor,
            .appraise = appraise,
            .edit_kit = edit_kit,
            // Enough to take the largest map twice, cell by cell, with one move in four gaining.
            .length_cap = 2 * longest_side * longest_side * max_seats,
            .ranking = Ranking{.judge = winners_share, .columns = {{say("Share"), share_column}}}};
}

}  // namespace parlour::filler
