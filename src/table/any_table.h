#pragma once

#include <map>

#include "table/listed_moves.h"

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
        stuck,  ///< The computer in `seat` could not move, because of `reason`. The game is paused.

        // The rest happen only over a network.
        refused,  ///< What was asked for here, because of `reason`.
        noted,    ///< `reason` is a piece of news.
        company,  ///< Who is there, or what they have proposed, has changed.
        renewed   ///< Another game has begun.
    };
    Kind kind = Kind::stepped;
    Seat seat = 0;
    Message reason;
};

/// A running game as one screen knows it, whether its Table is on this machine or on another.
/// It belongs to one thread.
class AnyTable {
public:
    using Listener = std::function<void(const TableEvent&)>;

    /// Why a game is paused, beyond that somebody here has paused it.
    struct Hold {
        Message reason;
        int countdown = 0;       ///< The beats until it runs.
        bool may_resume = true;  ///< Whether resume() would do anything.
    };

    AnyTable() = default;
    AnyTable(const AnyTable&) = delete;
    AnyTable& operator=(const AnyTable&) = delete;
    virtual ~AnyTable() = default;

    /// A listener may read the table, but must not change or destroy it from within an event.
    /// Returns a number for stop_listening().
    int listen(Listener listener);
    void stop_listening(int number) { listeners_.erase(number); }

    /// For the person in `seat`. A refusal changes nothing.
    [[nodiscard]] virtual Refusal submit(Seat seat, std::string_view action) = 0;
    [[nodiscard]] virtual Refusal resign(Seat seat) = 0;
    [[nodiscard]] virtual Refusal offer_draw(Seat seat) = 0;
    /// Whether this game can be drawn by agreement at all.
    [[nodiscard]] bool allows_draws() const { return players().size() > 1 && !real_time(); }

    /// Where others play from afar, these three wait for their agreement.
    virtual void undo() = 0;
    virtual void pause() = 0;
    virtual void resume() = 0;
    [[nodiscard]] virtual bool can_undo() const = 0;
    [[nodiscard]] virtual bool paused() const = 0;
    [[nodiscard]] virtual Hold hold() const { return {}; }

    /// Does what the clock says is due: ticks, or the end of a seat whose time has run out.
    /// In real time call it once a frame, and under a time limit several times a second.
    virtual void catch_up() = 0;
    /// In real time: the share of the next tick that has passed, below 1.
    [[nodiscard]] virtual double since_tick() const = 0;

    [[nodiscard]] virtual const GameModel& game() const = 0;
    [[nodiscard]] virtual const Options& options() const = 0;
    [[nodiscard]] virtual const Players& players() const = 0;
    [[nodiscard]] virtual SeatSet to_move() const = 0;
    [[nodiscard]] bool over() const { return to_move().empty(); }
    [[nodiscard]] bool real_time() const { return game().pace == Pace::real_time; }
    [[nodiscard]] virtual Observation observe(Viewer viewer) const = 0;
    [[nodiscard]] virtual std::vector<ListedMove> moves() const = 0;
    [[nodiscard]] virtual std::string comment() const { return {}; }

    /// The seat whose clock is running: of those to move, a person first.
    [[nodiscard]] std::optional<Seat> seat_on_clock() const;
    [[nodiscard]] virtual Duration thinking_time(Seat seat) const = 0;
    /// As of this instant; empty in a game without a limit.
    [[nodiscard]] virtual std::optional<TimeLimit> time_left(Seat seat) const = 0;
    /// The whole game's time.
    [[nodiscard]] virtual Duration elapsed() const = 0;

    /// For saving and for review. Over a network there is none until the game is over.
    [[nodiscard]] virtual std::optional<Record> open_record() const = 0;

protected:
    void announce(const TableEvent& event) const;

private:
    std::map<int, Listener> listeners_;
    int listeners_made_ = 0;
};

}  // namespace parlour
