#pragma once

#include "table/engine.h"

/// Programs outside Parlour, in its seats.
namespace parlour::engines {

struct Terms {
    /// How long a command may go unanswered beyond the time for a move.
    Duration grace{10'000};
    /// Optional: gets every line that passes, with the engine's name. Any thread may call it.
    std::function<void(std::string_view line)> log;
};

/// For Services::make_engine.
[[nodiscard]] EngineMaker engine_maker(Terms terms = {});

/// Whether the protocol is for this game, with some options at least.
[[nodiscard]] bool serves(Protocol protocol, const GameModel& game);
/// Throws an Error that says why, if the protocol cannot carry this game.
void check_protocol(Protocol protocol, const GameModel& game, const Options& options);
/// The same for each engine in the game, and also if its program is missing. It starts none.
void check_engines(const Record& record);

/// Has an engine make the first move of a game, and returns that. Throws an Error with the cause.
[[nodiscard]] std::string try_out(const Program& program, const GameModel& game,
                                  const std::stop_token& stop);

}  // namespace parlour::engines
