#pragma once

#include "net/door.h"
#include "net/shared_table.h"

namespace parlour::net {

/// The table that is the authority, with a door for guests. A remote player acts through the same
/// Table as everybody else.
class Host final : public SharedTable {
public:
    /// Stores the game before any guest hears of it. It must not throw.
    using Keeper = std::function<void(const Record&, const Hosting&)>;

    /// The record's seats that are in `hosting.remote` go to guests. The game runs once they are
    /// there, and `audience` spectators too. Throws Error if the record cannot be replayed.
    Host(Record record, Hosting hosting, Services services, Keeper keep, int audience = 0);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host() override;

    [[nodiscard]] Door& door() { return door_; }
    [[nodiscard]] const Hosting& hosting() const { return hosting_; }
    /// Takes a computer that is stuck out of the game, and goes on.
    void forfeit(Seat seat, const Message& reason);

    [[nodiscard]] const Company& company() const override { return company_; }
    [[nodiscard]] Refusal propose(Proposal what) override { return propose(what, own_seats()); }
    void answer(bool accepts) override { answer(own_seats(), accepts); }
    void resume() override;
    [[nodiscard]] Refusal submit(Seat seat, std::string_view action) override;
    [[nodiscard]] Refusal resign(Seat seat) override;
    /// It also looks after the guests, so call it at least ten times a second.
    void catch_up() override;

    [[nodiscard]] bool can_undo() const override {
        return !over() && table_->can_undo_for(own_seats());
    }
    [[nodiscard]] bool paused() const override { return table_->paused(); }
    [[nodiscard]] double since_tick() const override { return pacer_.since_tick(); }
    [[nodiscard]] const GameModel& game() const override { return table_->game(); }
    [[nodiscard]] const Options& options() const override { return table_->options(); }
    [[nodiscard]] const Players& players() const override { return table_->players(); }
    [[nodiscard]] SeatSet to_move() const override { return table_->to_move(); }
    [[nodiscard]] Observation observe(Viewer viewer) const override;
    [[nodiscard]] std::vector<ListedMove> moves() const override { return table_->moves(); }
    [[nodiscard]] Duration thinking_time(Seat seat) const override {
        return table_->thinking_time(seat);
    }
    [[nodiscard]] std::optional<TimeLimit> time_left(Seat seat) const override {
        return table_->time_left(seat);
    }
    [[nodiscard]] Duration elapsed() const override { return table_->elapsed(); }
    [[nodiscard]] std::optional<Record> open_record() const override { return final_record_; }

private:
    enum class Audience { players, everybody };

    [[nodiscard]] SeatSet own_seats() const { return people(players()); }
    [[nodiscard]] int ticks() const { return table_->standing().tick_count(); }

    // host.cpp: the game, and what is told of it.
    void seat_table(Record record);
    void close_record();
    void on_event(const TableEvent& event);
    void on_door(const Message& news);
    void settle();
    [[nodiscard]] Company counted_company() const;
    void run_or_hold();
    void publish(Audience audience);
    void touch();
    void note(const Message& news);

    // host_moves.cpp: moves from guests, and ticks.
    void on_message(Visitor& from, const nlohmann::json& message);
    void take_move(Visitor& from, const Visitor::HeldMove& move);
    void take_held_moves();
    [[nodiscard]] Refusal queue_input(TimedInput input);
    void run_ticks();
    [[nodiscard]] int wanted_lead();

    // host_motions.cpp: what is done by agreement.
    [[nodiscard]] Refusal propose(Proposal what, SeatSet seats);
    void answer(SeatSet seats, bool accepts);
    void carry_out(const Motion& motion);
    void begin_rematch();

    Hosting hosting_;
    Services services_;
    Keeper keep_;
    int audience_;
    std::unique_ptr<Table> table_;
    Door door_;
    Company company_;
    Company told_company_;
    std::string final_save_;  // These two are empty until the game is over.
    std::optional<Record> final_record_;
    bool begun_ = false;  // Whether this round has run yet.
    int motions_made_ = 0;
    SeatSet proposers_;
    std::optional<Duration> runs_at_;  // When the countdown ends.
    Duration spectators_told_{};

    TickPacer pacer_;
    TimedInputs queued_;
    int lead_ = 0;
};

}  // namespace parlour::net
