#pragma once

#include <stop_token>

#include "table/history.h"

namespace parlour {

/// All that an engine may be told of a game in progress. It is safe to hand to another thread.
struct Question {
    Observation seen;
    /// Missing where the list would be huge.
    std::optional<std::vector<std::string>> legal;
    /// From the start of the game. Empty in a game with secrets, which they would give away.
    std::vector<Step> steps;
    int action_count = 0;
    Duration time{};  ///< For this move.
    std::optional<TimeLimit> time_left;
};

[[nodiscard]] Question question_for(const History& history, Seat seat, Duration time);

/// Says that a player's answer was refused, and why.
[[nodiscard]] Message illegal_answer(std::string_view action, const Message& refusal);

/// A program outside Parlour, in one seat of one game. Both calls block, so a Worker makes them.
class Engine {
public:
    virtual ~Engine() = default;

    /// An action, or `resign`. Throws an Error that gives the cause of a failure; the next call
    /// then starts the program afresh.
    [[nodiscard]] virtual std::string answer(const Question& question,
                                             const std::stop_token& stop) = 0;
    /// For a game that is over. It does not throw.
    virtual void hear_result(const Question& end, const std::stop_token& stop) = 0;
};

/// It starts no program: the first question does.
using EngineMaker = std::function<std::shared_ptr<Engine>(const Record& record, Seat seat)>;

}  // namespace parlour
