#pragma once

#include "games/common/coaching/reasons.h"
#include "games/common/lines/forcing_run.h"

/// What the tutors of the line games share.
namespace parlour {

/// A legal move that is to be explained.
struct LineMove {
    using Naming = std::string (*)(Cell);

    /// `naming` gives the action that puts a mark on a cell.
    LineMove(LineReader board, Seat mover, Cell played, Naming naming);

    [[nodiscard]] Message names_of(const std::vector<Cell>& cells) const;
    /// In how many directions it leaves the other seat's open line of so many no way to grow open.
    [[nodiscard]] int open_lines_blocked(int marks) const;

    LineReader before;
    LineReader after;
    Seat seat;
    Seat other;
    Cell cell;
    Naming name_of;
    std::string name;
    /// Where each side could win at once, after it.
    std::vector<Cell> own_wins;
    std::vector<Cell> their_wins;
};

/// Each of these is a Reason.
namespace line_reasons {

[[nodiscard]] Message wins(const LineMove& move);
[[nodiscard]] Message blocks_a_win(const LineMove& move);
[[nodiscard]] Message threatens_twice(const LineMove& move);

// These take it that marks stay where they are, and that the other seat cannot win at once.
[[nodiscard]] Message starts_a_forcing_run(const LineMove& move);
[[nodiscard]] Message forces_a_reply(const LineMove& move);
/// The move must leave no forcing run to the other seat.
[[nodiscard]] Message stops_a_forcing_run(const LineMove& move);

}  // namespace line_reasons

/// Both seats' winning cells, and for a seat with none that it can play, the cells where one mark
/// would make two of them; `fork` describes those.
[[nodiscard]] std::vector<Threat> line_threats(const LineReader& board, LineMove::Naming place_name,
                                               const Message& fork);

}  // namespace parlour
