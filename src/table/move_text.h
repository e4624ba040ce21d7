#pragma once

#include "table/history.h"

namespace parlour {

inline constexpr std::string_view resign_word = "resign";

/// An action as a user types it: `d2`, `2:up`, `tick*30` or `resign`.
struct TypedMove {
    std::optional<Seat> seat;
    std::string action;
    int repeat = 1;

    [[nodiscard]] bool is_resignation() const { return action == resign_word; }
};

/// Throws Error.
[[nodiscard]] TypedMove parse_typed_move(std::string_view text);

/// Plays typed moves, separated by white space. One without a seat goes to the first seat to move.
/// Throws an Error that names the move and its number.
void play_moves(History& history, std::string_view moves);

}  // namespace parlour
