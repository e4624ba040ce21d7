#pragma once

#include "table/game_model.h"

namespace parlour::engines {

/// What the user has asked of Parlour as an engine.
struct Calling {
    const GameModel* game = nullptr;
    Options options;  ///< Until the controller says otherwise.
    int level = highest_level;
    Budget budget;  ///< The controller may ask for less, but never more.
    Seed seed = 0;
    Clock clock;
};

/// One of Parlour's levels, playing for a controller.
class Brain {
public:
    struct Decision {
        std::string action;
        bool concedes = false;
    };

    explicit Brain(const Calling& calling) : calling_(calling), bot_(calling.game->bot) {}

    /// Forgets what it has learnt, which may not hold on another board.
    void new_game() { bot_ = calling_.game->bot; }
    void limit_memory(std::optional<std::size_t> bytes) { memory_limit_ = bytes; }

    /// `allowed` is the time in which the answer must have reached the controller.
    [[nodiscard]] Decision decide(const Observation& seen, std::optional<Duration> allowed);

private:
    const Calling& calling_;
    Bot bot_;
    std::optional<std::size_t> memory_limit_;
    std::uint64_t decisions_ = 0;
};

}  // namespace parlour::engines
