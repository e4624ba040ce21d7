#pragma once

#include <stop_token>

#include "table/standing.h"
#include "table/worker.h"

namespace parlour {

/// What a table needs from the world outside. The worker must outlive the table.
struct Services {
    Clock clock;
    Worker* worker = nullptr;
    Budget budget;
    /// Gives the computers other dice in the same game, so that one opening has many sequels.
    Seed variation = 0;
};

/// A computer player's own seed for one decision. It repeats with the game, but hides its seed.
[[nodiscard]] Seed decision_seed(Seed game_seed, Seat seat, int action_count);

/// Asks the computer in one seat for its actions, and drops any answer that comes too late.
class ComputerSeat {
public:
    struct Answer {
        std::string action;
        Refusal failure;
    };

    ComputerSeat(const Record& record, Seat seat, Services services);
    ComputerSeat(const ComputerSeat&) = delete;
    ComputerSeat& operator=(const ComputerSeat&) = delete;
    ~ComputerSeat() { stop_.request_stop(); }

    /// Does nothing while an earlier question is open. `on_answer` runs on the table's thread.
    void ask(const Standing& now, std::function<void(const Answer&)> on_answer);
    /// Stops the thinking without waiting for it.
    void cancel();

private:
    [[nodiscard]] std::function<std::string()> prepare_decision(const Standing& now) const;

    const GameModel& game_;
    Seed game_seed_;
    Seat seat_;
    Player player_;
    Services services_;
    std::shared_ptr<Bot> bot_;  // Shared with the job, which may outlive this seat.
    std::stop_source stop_;
    bool thinking_ = false;
};

}  // namespace parlour
