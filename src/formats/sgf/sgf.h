#pragma once

#include "formats/collection.h"

/// The Smart Game Format, for go, reversi and gomoku. docs/records.md says how it maps to a record.
namespace parlour::sgf {

[[nodiscard]] bool recognises(std::string_view text);
/// It takes the file's bytes, since each game may name a character set of its own.
[[nodiscard]] Collection read(std::string_view bytes);
[[nodiscard]] Refusal check(const Record& record);
/// FF[4] in UTF-8.
[[nodiscard]] std::string write(const Record& record);

}  // namespace parlour::sgf
