#pragma once

#include "table/record.h"

namespace parlour {

/// What people choose before a game.
struct Setup {
    const GameModel* game = nullptr;
    Options options;
    Players players;
    std::optional<TimeLimit> time_limit;

    [[nodiscard]] Starter starter() const { return game->starter(options); }
    /// Whether the order of the players is the user's way to say who starts.
    [[nodiscard]] bool user_picks_starter() const {
        return game->pace == Pace::turns && starter() == Starter::chosen;
    }
    /// Puts the computer or the person first, in a game with turns for the two of them.
    [[nodiscard]] Setup with_starter(bool program_first) const;
};

/// The default options, and a person against easy computers.
[[nodiscard]] Setup usual_setup(const GameModel& game);
/// For another game like this one.
[[nodiscard]] Setup setup_of(const Record& record);

/// Seats the players of a game not yet begun as its Starter has it. A computer that is to have
/// moved already thinks briefly by `clock`.
[[nodiscard]] Record seated_by_custom(Record record, const Clock& clock);
/// A new game, seated by custom. Throws Error if no board can be dealt.
[[nodiscard]] Record begin_game(const Setup& setup, Seed seed, const Clock& clock);

}  // namespace parlour
