#pragma once

#include "table/any_table.h"

/// How the end of a game is put to those at the screen. The game must be over.
namespace parlour::desktop {

/// A run alone that can only end one way, and is ranked by how far it got, is no defeat.
[[nodiscard]] Message ending_headline(const AnyTable& table);
/// Whether there are people at the table, and all of them have lost.
[[nodiscard]] bool is_defeat(const AnyTable& table);

}  // namespace parlour::desktop
