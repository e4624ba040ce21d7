#pragma once

#include <string>

#include "table/record.h"

namespace parlour {

/// 16 hexadecimal digits over a record's start and steps, and the position that they lead to.
/// It uses only what the notation and the text board make public, so it holds across releases.
/// It finds damage and changed rules; it is no defence against forgery.
[[nodiscard]] std::string checksum(const Record& record);
/// The same digits over any lines of text.
[[nodiscard]] std::string checksum(const std::vector<std::string>& lines);

}  // namespace parlour
