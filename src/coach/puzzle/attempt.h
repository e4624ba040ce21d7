#pragma once

#include "coach/puzzle/puzzle.h"
#include "coach/response.h"

namespace parlour::coach {

/// A person's way through a puzzle, against the best defence. Its answers take a search, so a
/// window works on a copy, on another thread. What it gives after a stop means nothing.
class PuzzleAttempt {
public:
    explicit PuzzleAttempt(const Puzzle& puzzle);

    [[nodiscard]] Observation seen() const { return now_.state().observe(now_.seat()); }
    /// What is left of it.
    [[nodiscard]] const Goal& goal() const { return now_.goal(); }
    [[nodiscard]] bool finished() const { return !now_.open(); }

    /// These two need a puzzle that is not finished.
    [[nodiscard]] std::string right_move(const std::stop_token& stop = {}) const;
    /// Any move is right that is proved to keep the goal. A wrong one is shown its refutation.
    Response play(const std::string& action, const std::stop_token& stop = {});

private:
    const GameModel* game_;
    Pursuit now_;
    std::string known_answer_;  ///< Until the first move is made.
};

/// The answer, the best defence, and so on to the goal.
[[nodiscard]] std::vector<std::string> main_line(const Puzzle& puzzle);

}  // namespace parlour::coach
