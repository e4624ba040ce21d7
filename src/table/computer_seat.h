#pragma once

#include <stop_token>

#include "table/engine.h"
#include "table/worker.h"

namespace parlour {

/// What a table needs from the world outside. The worker must outlive the table.
struct Services {
    Clock clock;
    Worker* worker = nullptr;
    Budget budget;
    /// Gives the computers other dice in the same game, so that one opening has many sequels.
    Seed variation = 0;
    /// The computers share this among all their moves between two turns of people.
    std::optional<Duration> longest_wait;
    /// Needed only if a seat is an engine's.
    EngineMaker make_engine;
};

/// For Services::longest_wait: with what comes on top, it stays under two seconds.
inline constexpr Duration usual_longest_wait{1800};

/// A computer player's own seed for one decision. It repeats with the game, but hides its seed.
[[nodiscard]] Seed decision_seed(Seed game_seed, Seat seat, int action_count);

/// Asks the computer in one seat for its actions, and drops any answer that comes too late.
class ComputerSeat {
public:
    struct Answer {
        std::string action;
        bool concedes = false;
        std::optional<double> outlook;
        Refusal failure;
    };

    /// What there is to decide. Its functions are called within ask(), if they are needed.
    struct Task {
        Observation seen;
        int number = 0;  ///< Tells this decision's dice from those of the game's others.
        Duration time{};
        std::function<Question()> question;
        std::function<std::string(Random&)> random_action;
    };

    ComputerSeat(const Record& record, Seat seat, Services services);
    ComputerSeat(const ComputerSeat&) = delete;
    ComputerSeat& operator=(const ComputerSeat&) = delete;
    ~ComputerSeat() { stop_.request_stop(); }

    /// Does nothing while an earlier question is open. `on_answer` runs on the table's thread.
    void ask(const History& history, std::function<void(const Answer&)> on_answer);
    /// The same for a seat at another machine's table.
    void ask(const Task& task, std::function<void(const Answer&)> on_answer);
    /// Stops the thinking without waiting for it.
    void cancel();
    /// Lets an engine hear the result, and leave.
    void game_over(const std::function<Question()>& end);
    /// For when the game is no longer the one that it last thought about.
    void forget() { outlook_.reset(); }

    /// It does if it stands worse, or if a long game has left it no better.
    [[nodiscard]] bool accepts_draw(const Standing& now) const;

private:
    [[nodiscard]] std::function<Answer()> prepare_decision(const Task& task) const;

    const GameModel& game_;
    Seed game_seed_;
    Seat seat_;
    Player player_;
    Services services_;
    std::shared_ptr<Bot> bot_;        // Shared with the job, which may outlive this seat.
    std::shared_ptr<Engine> engine_;  // Likewise. Null for one of Parlour's own players.
    std::stop_source stop_;
    bool thinking_ = false;
    std::optional<double> outlook_;
};

}  // namespace parlour
