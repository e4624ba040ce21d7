#pragma once

#include "formats/collection.h"

/// Any game with turns as plain text: a few lines such as `game: morris`, and then its moves.
namespace parlour::move_list {

[[nodiscard]] bool recognises(std::string_view text);
[[nodiscard]] Collection read(const SharedText& text);
[[nodiscard]] Refusal check(const Record& record);
[[nodiscard]] std::string write(const Record& record);

/// Plays moves that come with no heading on a game in which nobody has moved. Throws Error.
[[nodiscard]] Record read_bare(std::string_view text, Record start);

}  // namespace parlour::move_list
