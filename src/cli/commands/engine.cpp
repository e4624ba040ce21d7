#include <algorithm>

#include "cli/commands/commands.h"
#include "cli/shared_arguments.h"
#include "core/text.h"
#include "engines/outside_engine.h"
#include "engines/serve.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

Protocol protocol_for(const GameModel& game, const std::optional<std::string>& word) {
    if (!word) {
        return *std::ranges::find_if(protocols,
                                     [&](Protocol one) { return engines::serves(one, game); });
    }
    if (const auto protocol = parse_protocol(*word)) return *protocol;
    throw Error(say("--protocol is gtp, gomocup or parlour, not {0}", quote(*word)));
}

/// Unless told, it speaks the protocol that other programs for that game speak.
void act_as_engine(PositionRequest position, const std::optional<std::string>& protocol_word,
                   int level, const Budget& budget, const Console& console) {
    const GameModel& game = find_game(position.source).model;
    const Protocol protocol = protocol_for(game, protocol_word);
    // A manager that names no rule means this one.
    if (protocol == Protocol::gomocup && game.id == "gomoku" && position.preset.empty())
        position.preset = "freestyle";
    const Start start = open_position(position).start;
    engines::check_protocol(protocol, game, start.options);
    const engines::Calling calling{&game, start.options, level, budget, start.seed, console.clock};
    switch (protocol) {
        case Protocol::gtp: return engines::serve_gtp(calling, console.in, console.out);
        case Protocol::gomocup: return engines::serve_gomocup(calling, console.in, console.out);
        case Protocol::parlour: return engines::serve_native(calling, console.in, console.out);
    }
}

}  // namespace

void declare_engine(Command& command) {
    PositionRequest& position = add_game_options(command);
    command.text("GAME", position.source, "A game's id").required();
    auto& protocol = command.keep<std::optional<std::string>>();
    command
        .text("--protocol", protocol,
              "gtp (usual for go and reversi), gomocup (for gomoku) or parlour")
        .shown_as("NAME");
    const int& level = add_level(command);
    const BudgetRequest& limits = add_budget(command);
    command.runs([&, &console = command.console()] {
        act_as_engine(position, protocol, level, limits.budget(), console);
    });
}

}  // namespace parlour::cli
