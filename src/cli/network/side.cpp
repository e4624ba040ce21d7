#include "cli/network/side.h"

#include <ostream>

namespace parlour::cli {

Services Side::services(Worker& worker, const Console& console) const {
    return {.clock = console.clock,
            .worker = &worker,
            .budget = limits->budget(),
            .make_engine =
                engines->maker([&console](std::string_view line) { console.err << line << '\n'; })};
}

Side& add_side(Command& command) {
    auto& side = command.keep<Side>();
    command.text("--name", side.name, "What the others call you").shown_as("NAME");
    command.text("--save", side.save, "Save the game, in its extension's format").shown_as("FILE");
    side.limits = &add_budget(command);
    side.engines = &add_engine_settings(command);
    return side;
}

void tell_event(const TableEvent& event, const Console& console) {
    if (event.kind == TableEvent::Kind::noted) console.out << english(event.reason) << '\n';
    if (event.kind == TableEvent::Kind::refused)
        console.out << "Sorry, " << english(event.reason) << ".\n";
}

void check_typable(const GameModel& game) {
    if (game.pace != Pace::real_time) return;
    throw Error(say("{0} runs in real time, so a person needs the desktop app for it; try --seat 3",
                    game.id));
}

void save_result(const Record& record, const Side& side, const Console& console) {
    if (!side.save) return;
    const auto accepts = [&console](const Message& loss) {
        complain(console, english(loss));
        return true;
    };
    save_game(record, *side.save, {.accepts = accepts});
}

}  // namespace parlour::cli
