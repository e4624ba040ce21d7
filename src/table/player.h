#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "core/seat.h"
#include "table/program.h"

namespace parlour {

inline constexpr int longest_name = 40;

/// Who sits in a seat.
struct Player {
    /// A person is at this machine, and whoever plays at another is remote.
    enum class Kind { person, random, computer, engine, remote };
    Kind kind = Kind::person;
    int level = 0;     ///< A computer's.
    std::string name;  ///< May be empty; see display_name().
    Program program;   ///< An engine's.
    /// For a person in a seat that was an engine's when the game was saved. A save holds no
    /// command.
    bool was_engine = false;

    [[nodiscard]] static Player computer(int level) { return {Kind::computer, level}; }
    [[nodiscard]] bool is_person() const { return kind == Kind::person; }
    /// Whether the table waits for this player, rather than asks.
    [[nodiscard]] bool acts_freely() const { return is_person() || kind == Kind::remote; }

    bool operator==(const Player&) const = default;
};

/// By seat.
using Players = std::vector<Player>;

/// Reads `human`, `random`, a level or `PROTOCOL:COMMAND`. Throws Error.
[[nodiscard]] Player parse_player(std::string_view text);
/// What parse_player() reads.
[[nodiscard]] std::string player_word(const Player& player);

/// A name as it is stored: trimmed, printable, and at most `longest_name` characters.
[[nodiscard]] std::string clean_name(std::string_view name);

[[nodiscard]] SeatSet people(const Players& players);
[[nodiscard]] SeatSet remote_players(const Players& players);
/// The people, and the remote players.
[[nodiscard]] SeatSet free_actors(const Players& players);
/// Whether the seat holds the only person, who has given no name.
[[nodiscard]] bool is_called_you(const Players& players, Seat seat);
/// The player's own name, or else "You", "Player 2", "Computer" and the like.
[[nodiscard]] Message display_name(const Players& players, Seat seat);

/// Where one person plays one computer, whether the computer has the first seat.
[[nodiscard]] std::optional<bool> program_starts(const Players& players);
/// Swaps a person and a computer if need be. Other line-ups stay as they are.
[[nodiscard]] Players with_starter(Players players, bool program_first);

/// A person in the first seat, and an easy computer in each other.
[[nodiscard]] Players usual_players(int seat_count);

}  // namespace parlour
