#pragma once

#include <deque>

#include "net/line.h"
#include "net/mirror.h"
#include "net/shared_table.h"
#include "table/stopwatch.h"

namespace parlour::net {

/// The host's table as a guest knows it. It sends Kind::renewed when it has arrived(); until then
/// only status(), farewell(), catch_up() and leave() may be called.
class Guest final : public SharedTable {
public:
    Guest(Line::Dial dial, Visit visit, Clock clock);

    [[nodiscard]] bool arrived() const { return mirror_.has_value(); }
    [[nodiscard]] Line::Status status() const { return line_.status(); }
    [[nodiscard]] const Message& farewell() const { return line_.farewell(); }
    void leave() { line_.leave(); }
    [[nodiscard]] const Mirror& mirror() const { return *mirror_; }
    /// Whether a move of this guest's has yet to be taken or refused.
    [[nodiscard]] bool awaits_host() const { return !unanswered_.empty(); }

    [[nodiscard]] const Company& company() const override { return latest().company; }
    [[nodiscard]] Refusal propose(Proposal what) override;
    void answer(bool accepts) override;
    void resume() override;
    /// What only the host can refuse comes back as Kind::refused.
    [[nodiscard]] Refusal submit(Seat seat, std::string_view action) override;
    [[nodiscard]] Refusal resign(Seat seat) override;
    /// It also keeps the connection up, so call it at least ten times a second.
    void catch_up() override;

    [[nodiscard]] bool can_undo() const override { return latest().can_undo && !paused(); }
    [[nodiscard]] bool paused() const override {
        return latest().paused || status() != Line::Status::open;
    }
    [[nodiscard]] Hold hold() const override;
    [[nodiscard]] double since_tick() const override { return shown_ - static_cast<int>(shown_); }
    [[nodiscard]] const GameModel& game() const override { return *mirror_->blank().game; }
    [[nodiscard]] const Options& options() const override { return mirror_->blank().start.options; }
    [[nodiscard]] const Players& players() const override { return mirror_->blank().players; }
    [[nodiscard]] SeatSet to_move() const override { return mirror_->seen().to_move; }
    /// It can see only with its own eyes.
    [[nodiscard]] Observation observe(Viewer viewer) const override;
    [[nodiscard]] std::vector<ListedMove> moves() const override;
    [[nodiscard]] Duration thinking_time(Seat seat) const override;
    [[nodiscard]] std::optional<TimeLimit> time_left(Seat seat) const override;
    [[nodiscard]] Duration elapsed() const override;
    [[nodiscard]] std::optional<Record> open_record() const override {
        return mirror_->final_record();
    }

private:
    /// It is sent again after a dropped connection, and the host knows it by its number.
    struct Move {
        int number = 0;
        TimedInput input;
    };

    [[nodiscard]] const Mirror::Latest& latest() const { return mirror_->latest(); }
    [[nodiscard]] Refusal check_seat(Seat seat) const;
    [[nodiscard]] Duration running_thought(Seat seat) const;
    void send(std::string action);
    void send(const Move& move);
    void receive(const nlohmann::json& message);
    void take_game(const nlohmann::json& state);
    void take_state(const nlohmann::json& state);
    void follow_host();

    Clock clock_;
    std::optional<Mirror> mirror_;
    std::optional<Mirror> announced_;  // By a `game` message, until its first `state`.
    std::deque<Move> unanswered_;
    int inputs_made_ = 0;
    Stopwatch since_state_;
    std::optional<double> tick_zero_;  // When the host's first tick seems to have come, in ticks.
    double shown_ = 0;                 // The tick on the screen.
    Line line_;
};

}  // namespace parlour::net
