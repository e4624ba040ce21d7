#pragma once

#include "formats/collection.h"

/// The gomoku records of Piskvork and Gomocup.
namespace parlour::psq {

/// The root's property that keeps the rest of the header, and the lines below the names.
inline constexpr const char* kept_lines = "psq";

[[nodiscard]] bool recognises(std::string_view text);
[[nodiscard]] Collection read(const SharedText& text);
[[nodiscard]] Refusal check(const Record& record);
[[nodiscard]] std::string write(const Record& record);

}  // namespace parlour::psq
