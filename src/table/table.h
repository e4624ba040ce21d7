#pragma once

#include "table/computer_seat.h"
#include "table/history.h"
#include "table/tick_pacer.h"

namespace parlour {

/// What has just happened at a table. A listener looks at the table to see the rest.
struct TableEvent {
    enum class Kind {
        stepped,  ///< `seat` acted or resigned, or the table ended the game.
        passed,   ///< The table passed for `seat`, who had no other move.
        ticked,
        jumped,  ///< Undo or redo.
        hinted,
        paused,
        resumed,
        stuck  ///< The computer in `seat` could not move, because of `reason`. The game is paused.
    };
    Kind kind = Kind::stepped;
    Seat seat = 0;
    Message reason;
};

/// A line of the move list.
struct ListedMove {
    Seat seat = 0;
    Message text;  ///< Only says "sealed" while the action is secret.

    bool operator==(const ListedMove&) const = default;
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

    /// Advice for the person on the clock, if can_hint(). It keeps the game out of the top ten.
    [[nodiscard]] std::optional<Hint> hint();
    [[nodiscard]] bool can_hint() const;

    void pause();
    void resume();
    [[nodiscard]] bool paused() const { return paused_; }

    /// In real time: runs the ticks that the clock says are due. Call it once a frame.
    void catch_up();
    /// In real time: runs one tick whatever the clock says.
    void tick();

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
    /// Empty in real time.
    [[nodiscard]] std::vector<ListedMove> moves() const;

    /// The seat whose clock is running: of those to move, a person first.
    [[nodiscard]] std::optional<Seat> seat_on_clock() const;
    [[nodiscard]] Duration thinking_time(Seat seat) const;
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

    Refusal take(Step step, TableEvent::Kind event);
    void jump(int depth);
    void carry_on();
    void on_answer(Seat seat, const ComputerSeat::Answer& answer);
    void cancel_computers();
    void set_clocks();
    void announce(const TableEvent& event) const;

    History history_;
    Clock clock_;
    Stopwatch thought_;
    TickPacer pacer_;
    PerSeat<std::optional<ComputerSeat>> computers_;
    std::vector<Listener> listeners_;
    bool paused_ = true;
};

}  // namespace parlour
