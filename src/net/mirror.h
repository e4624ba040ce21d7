#pragma once

#include "net/company.h"
#include "net/lookahead.h"
#include "table/engine.h"

namespace parlour::net {

/// All that a guest knows of one game. Without secrets it replays the steps on its own rules, and
/// with them it has only the sight that the host has sent.
class Mirror {
public:
    /// The clocks as they stood when the last `state` was sent.
    struct Clocks {
        PerSeat<Duration> thought{};
        PerSeat<std::optional<TimeLimit>> left;
        std::optional<Seat> running;
    };

    /// What the last `state` said, beside the position.
    struct Latest {
        bool paused = true;
        Company company;
        Clocks clocks;
        std::vector<Seat> sealed;
        std::optional<std::vector<std::string>> legal;
        int actions = 0;
        int acted = 0;
        bool can_undo = false;
        int ticks = 0;
        int lead = 0;
        TimedInputs queued;
    };

    /// From a `game` message. This and update() throw Error, after which it is of no more use.
    explicit Mirror(const nlohmann::json& game);
    /// From a `state` message. The rest needs one to have come.
    void update(const nlohmann::json& state);

    /// The game and its players, with no step and a seed that is not the real one.
    [[nodiscard]] const Record& blank() const { return blank_; }
    [[nodiscard]] Viewer seat() const { return seat_; }
    [[nodiscard]] int epoch() const { return epoch_; }
    [[nodiscard]] int round() const { return round_; }
    [[nodiscard]] const Latest& latest() const { return latest_; }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] const Observation& seen() const { return seen_; }
    [[nodiscard]] bool has_secrets() const { return now_.state().keeps_secrets(); }
    /// In a game with secrets it stays at the start until the game is over.
    [[nodiscard]] const Standing& standing() const { return now_; }
    [[nodiscard]] const std::optional<Record>& final_record() const { return final_record_; }

private:
    void read_position(const nlohmann::json& state);

    Record blank_;
    Standing now_;
    Viewer seat_;
    int epoch_ = 0;
    int round_ = 0;
    Latest latest_;
    std::vector<Step> steps_;
    Observation seen_;
    std::optional<Record> final_record_;
};

}  // namespace parlour::net
