#pragma once

#include "table/computer_seat.h"
#include "table/history.h"
#include "table/listed_moves.h"
#include "table/tick_pacer.h"

namespace parlour {

/// What has just happened at a table. A listener looks at the table to see the rest.
struct TableEvent {
    enum class Kind {
        stepped,  ///< `seat` acted or left the game, or the table ended it.
        passed,   ///< The table passed for `seat`, who had no other move.
        ticked,
        jumped,  ///< Undo or redo.
        helped,
        draw_offered,   ///< By `seat`; see Table::asked_about_draw().
        draw_declined,  ///< By `seat`.
        paused,
        resumed,
        stuck  ///< The computer in `seat` could not move, because of `reason`. The game is paused.
    };
    Kind kind = Kind::stepped;
    Seat seat = 0;
    Message reason;
};

/// One running game: its seats, clocks, pause and history. People and computers act through it.
/// It belongs to one thread.
class Table {
public:
    using Listener = std::function<void(const TableEvent&)>;

    /// The table starts paused. Throws Error if the record cannot be replayed.
    Table(Record record, const Services& services);
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table() = default;

    /// A listener may read the table, but must not change or destroy it from within an event.
    void listen(Listener listener) { listeners_.push_back(std::move(listener)); }

    /// For the person in `seat`. A refusal changes nothing.
    [[nodiscard]] Refusal submit(Seat seat, std::string_view action);
    [[nodiscard]] Refusal resign(Seat seat);

    /// Takes a computer that is stuck out of the game, with `reason` as the step's comment.
    void forfeit(Seat seat, const Message& reason);

    /// Computers answer at once. If they all accept, the other people are asked.
    [[nodiscard]] Refusal offer_draw(Seat seat);
    /// Who has yet to answer an offer. The next step withdraws it.
    [[nodiscard]] SeatSet asked_about_draw() const { return asked_about_draw_; }
    [[nodiscard]] Refusal answer_draw(Seat seat, bool accepts);
    /// Whether this game can be drawn by agreement at all.
    [[nodiscard]] bool allows_draws() const { return players().size() > 1 && !real_time(); }

    /// For a hint or an overlay. It keeps the game out of the top ten.
    void mark_helped();

    void pause();
    void resume();
    [[nodiscard]] bool paused() const { return paused_; }

    /// Does what the clock says is due: ticks, or the end of a seat whose time has run out.
    /// In real time call it once a frame, and under a time limit several times a second.
    void catch_up();
    /// In real time: runs one tick whatever the clock says.
    void tick();
    /// In real time: the share of the next tick that has passed, below 1.
    [[nodiscard]] double since_tick() const { return pacer_.since_tick(); }

    /// Undo goes back to a person's last decision, and redo forward to the next.
    [[nodiscard]] bool can_undo() const { return undo_depth().has_value(); }
    [[nodiscard]] bool can_redo() const;
    void undo();
    void redo();

    [[nodiscard]] const GameModel& game() const { return *history_.record().game; }
    [[nodiscard]] const Options& options() const { return history_.record().start.options; }
    [[nodiscard]] const Players& players() const { return history_.record().players; }
    [[nodiscard]] SeatSet to_move() const { return history_.now().to_move(); }
    [[nodiscard]] bool over() const { return history_.now().over(); }
    [[nodiscard]] Observation observe(Viewer viewer) const {
        return history_.now().observe(viewer);
    }
    /// It holds every secret, so it is not for views or bots.
    [[nodiscard]] const Standing& standing() const { return history_.now(); }
    [[nodiscard]] std::vector<ListedMove> moves() const { return listed_moves(history_); }
    [[nodiscard]] std::string comment() const {
        return comment_at(history_.record().tree, history_.record().current);
    }

    /// The seat whose clock is running: of those to move, a person first.
    [[nodiscard]] std::optional<Seat> seat_on_clock() const;
    [[nodiscard]] Duration thinking_time(Seat seat) const;
    /// As of this instant; empty in a game without a limit.
    [[nodiscard]] std::optional<TimeLimit> time_left(Seat seat) const;
    /// The whole game's time.
    [[nodiscard]] Duration elapsed() const;

    /// Set when the game has ended with a result that may enter a top ten.
    [[nodiscard]] std::optional<Merit> merit() const;
    /// For saving. It holds every secret, so it is not for views or bots.
    [[nodiscard]] Record record() const;

private:
    [[nodiscard]] bool real_time() const { return game().pace == Pace::real_time; }
    [[nodiscard]] bool is_decision(const Step& step) const;
    [[nodiscard]] std::optional<int> undo_depth() const;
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
    void announce(const TableEvent& event) const;

    History history_;
    Stopwatch thought_;
    TickPacer pacer_;
    PerSeat<std::optional<ComputerSeat>> computers_;
    std::vector<Listener> listeners_;
    SeatSet asked_about_draw_;
    bool paused_ = true;
};

}  // namespace parlour
