#pragma once

#include "table/any_table.h"
#include "table/computer_seat.h"
#include "table/tick_pacer.h"

namespace parlour {

/// One running game: its seats, clocks, pause and history. People, remote players and computers
/// all act through it.
class Table final : public AnyTable {
public:
    /// The table starts paused. Throws Error if the record cannot be replayed.
    Table(Record record, const Services& services);

    [[nodiscard]] Refusal submit(Seat seat, std::string_view action) override;
    [[nodiscard]] Refusal resign(Seat seat) override;

    /// Takes a computer that is stuck out of the game, with `reason` as the step's comment.
    void forfeit(Seat seat, const Message& reason);

    /// Computers answer at once. If they all accept, the other people are asked.
    [[nodiscard]] Refusal offer_draw(Seat seat) override;
    /// Who has yet to answer an offer. The next step withdraws it.
    [[nodiscard]] SeatSet asked_about_draw() const { return asked_about_draw_; }
    [[nodiscard]] Refusal answer_draw(Seat seat, bool accepts);

    /// For a hint or an overlay. It keeps the game out of the top ten.
    void mark_helped();
    void rename(Seat seat, std::string_view name) { history_.rename(seat, clean_name(name)); }
    /// Says that the remote players are programs, so that GameModel::length_cap may apply.
    void set_unattended(bool unattended) { unattended_ = unattended; }

    void pause() override;
    void resume() override;
    [[nodiscard]] bool paused() const override { return paused_; }

    void catch_up() override;
    /// In real time: runs one tick whatever the clock says.
    void tick();
    [[nodiscard]] double since_tick() const override { return pacer_.since_tick(); }

    /// Undo goes back to a person's last decision, and redo forward to the next.
    [[nodiscard]] bool can_undo() const override { return can_undo_for(free_actors(players())); }
    void undo() override { undo_for(free_actors(players())); }
    /// The same for the last decision of one of these seats.
    [[nodiscard]] bool can_undo_for(SeatSet seats) const { return undo_depth(seats).has_value(); }
    void undo_for(SeatSet seats);
    [[nodiscard]] bool can_redo() const;
    void redo();

    [[nodiscard]] const GameModel& game() const override { return *history_.record().game; }
    [[nodiscard]] const Options& options() const override {
        return history_.record().start.options;
    }
    [[nodiscard]] const Players& players() const override { return history_.record().players; }
    [[nodiscard]] SeatSet to_move() const override { return history_.now().to_move(); }
    [[nodiscard]] Observation observe(Viewer viewer) const override {
        return history_.now().observe(viewer);
    }
    [[nodiscard]] std::vector<ListedMove> moves() const override { return listed_moves(history_); }
    [[nodiscard]] std::string comment() const override {
        return comment_at(history_.record().tree, history_.record().current);
    }

    [[nodiscard]] Duration thinking_time(Seat seat) const override;
    [[nodiscard]] std::optional<TimeLimit> time_left(Seat seat) const override;
    [[nodiscard]] Duration elapsed() const override;

    /// Whether nothing so far keeps a person's result out of the game's top ten.
    [[nodiscard]] bool may_be_ranked() const;
    /// Set when the game has ended with a result that may enter a top ten.
    [[nodiscard]] std::optional<Merit> merit() const;

    /// These four hold every secret, so they are not for views or bots.
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Standing& standing() const { return history_.now(); }
    [[nodiscard]] Record record() const;
    [[nodiscard]] std::optional<Record> open_record() const override { return record(); }

private:
    [[nodiscard]] std::optional<int> undo_depth(SeatSet seats) const;
    [[nodiscard]] Refusal check_person(Seat seat) const;
    [[nodiscard]] bool too_long() const;
    [[nodiscard]] Duration running_thought(Seat seat) const;

    Refusal take(Step step, TableEvent::Kind event);
    /// Takes the seat out of the game, if it is to move and has used up its time.
    bool call_time_on(Seat seat);
    void await_draw_answers(SeatSet seats, Seat latest);
    void jump(int depth);
    void carry_on();
    void on_answer(Seat seat, const ComputerSeat::Answer& answer);
    void cancel_computers();
    void dismiss_computers();
    void set_clocks();

    History history_;
    Stopwatch thought_;
    TickPacer pacer_;
    PerSeat<std::optional<ComputerSeat>> computers_;
    SeatSet asked_about_draw_;
    bool paused_ = true;
    bool unattended_;
};

}  // namespace parlour
