#pragma once

#include "table/game_model.h"
#include "table/move_tree.h"
#include "table/player.h"
#include "table/time_limit.h"

namespace parlour {

/// A game is drawn on reaching either limit, so that its record can always be saved and opened.
inline constexpr int most_steps = 100'000;
inline constexpr int most_actions = 2'000'000;

/// The whole of one game as data: what a save holds.
struct Record {
    const GameModel* game = nullptr;
    Start start;
    Players players;
    std::optional<TimeLimit> time_limit;  ///< Each seat's own.
    MoveTree tree;
    NodeId current = MoveTree::root;
    NodeId tip = MoveTree::root;  ///< Where redo leads: `current` or a node below it.
    Duration pending_thought{};   ///< The time on the clock since the current step.
    bool helped = false;          ///< By undo, a hint or an overlay.
    /// False if a player could have known the board: a given seed, a restart, an opened file.
    bool fresh = true;
};

/// A game not yet begun, with the usual players. Throws Error if no board can be dealt.
[[nodiscard]] Record new_record(const GameModel& game, const Options& options, Seed seed);
/// The same board and players again.
[[nodiscard]] Record restarted(const Record& record);

/// Gives the first seats to `players`, and leaves the rest. Throws Error if they are too many.
void seat_players(Record& record, const Players& players);
/// The same in mid-game, which keeps it out of the top ten.
[[nodiscard]] Record with_new_players(Record record, const Players& players);
/// Throws Error for a game in real time.
void set_time_limit(Record& record, const TimeLimit& limit);

}  // namespace parlour
