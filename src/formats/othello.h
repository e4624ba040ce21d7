#pragma once

#include "formats/collection.h"

/// Othello games on the usual board, one to a line: `f5d6c3`. Passes are not written.
namespace parlour::transcript {

[[nodiscard]] bool recognises(std::string_view text);
[[nodiscard]] Collection read(const SharedText& text);
[[nodiscard]] Refusal check(const Record& record);
[[nodiscard]] std::string write(const Record& record);

}  // namespace parlour::transcript

/// Othello positions, one to a line: 64 squares, the side to move, and the scores of its moves.
namespace parlour::obf {

[[nodiscard]] bool recognises(std::string_view text);
[[nodiscard]] Collection read(const SharedText& text);
[[nodiscard]] Refusal check(const Record& record);
[[nodiscard]] std::string write(const Record& record);

}  // namespace parlour::obf
