#pragma once

#include "table/standing.h"

namespace parlour::engines {

/// A game as a GTP controller may treat it: either colour may move at any time, and two passes end
/// nothing. Whatever throws Error changes nothing.
class GtpBoard {
public:
    GtpBoard(const GameModel& game, const Options& options);
    /// The record's current line, up to and without the move of this number, from 1.
    GtpBoard(const Record& record, int before_move);

    [[nodiscard]] const Options& options() const { return blank_.start.options; }
    [[nodiscard]] const Standing& now() const { return now_; }
    /// Keeps the moves.
    void change(const Setting& setting);
    void clear();

    /// An edit, which undo() cannot take back.
    void set_up(const std::string& edit);
    void play(Seat seat, const std::string& move);
    /// False if there is no move to take back.
    bool undo();
    /// The game as it would stand if it were this seat's turn.
    [[nodiscard]] Standing with_turn(Seat seat) const;
    /// The game as it would end now. In go both sides pass, and accept the proposal.
    [[nodiscard]] Standing counted() const;

private:
    void replay();

    Record blank_;
    std::vector<Step> steps_;
    std::vector<std::size_t> steps_before_moves_;
    Standing now_;
};

}  // namespace parlour::engines
