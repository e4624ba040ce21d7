#include "fuzz/checks.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "formats/board_text.h"
#include "formats/save_file.h"
#include "formats/sight_json.h"
#include "games/catalog.h"
#include "support/soundness.h"

namespace parlour::fuzz {

void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error("it is not true that " + std::string(promise));
}

void check_printable(const Message& message) {
    const std::string text = english(message);
    require(!text.empty() && printable(text, static_cast<int>(text.size())) == text,
            "a message is printable: " + std::string(message.pattern));
}

void check_shown(const GameModel& game, const Observation& seen) {
    const int seat_count = static_cast<int>(seen.scores.size());
    const std::string fault = test::fault_in(seen, seat_count) +
                              test::fault_in(seen.sight->text_board()) +
                              test::fault_in(find_game(game.id).view.draw(seen, {}), seat_count);
    if (!fault.empty()) throw std::logic_error(std::string(game.id) + ": " + fault);
    require(!position_text(seen).empty(), "a position has a text");
}

void check_position(const GameModel& game, const Standing& now) {
    const Observation seen = now.observe(now.over() ? spectator : Viewer(now.to_move().first()));
    check_shown(game, seen);
    if (const State& state = now.state(); state.keeps_secrets()) {
        require(read_sight(state, write_sight(state, seen), seen.to_move)->equals(*seen.sight),
                "a sight reads back the same");
    }
    Standing later = now;
    Random random(now.action_count());
    for (int played = 0; played < 2 && !later.over(); ++played) {
        const Seat seat = later.to_move().first();
        const Step step{.seat = seat, .text = later.state().random_action(seat, random)};
        // In go a pass may begin the slow search for dead stones.
        if (step.text == pass_action) return;
        const bool waits_for_deal = !later.state().clock_runs();
        require(succeeds([&] { later.take(step); }) || waits_for_deal, "a legal action is taken");
    }
}

void check_saved(const Record& record) {
    const std::string save = write_save(record);
    const Record again = read_save(save);
    require(again.tree == record.tree && again.current == record.current && again.tip == record.tip,
            "a save keeps the steps");
    require(again.start.options == record.start.options && again.start.deal == record.start.deal &&
                again.start.seed == record.start.seed && again.time_limit == record.time_limit,
            "a save keeps the start");
    require(std::ranges::equal(again.players, record.players, {}, &Player::name, &Player::name),
            "a save keeps the names");
}

}  // namespace parlour::fuzz
