#pragma once

#include "store/game_files.h"

namespace parlour::cli {

struct Converted {
    std::string file;
    Conversion counts;
    std::vector<Message> warnings;
};

/// `tell` hears each warning before the file is written.
[[nodiscard]] Converted convert(const std::string& from, const std::string& to,
                                std::optional<int> pick, const Tell& tell);
[[nodiscard]] std::string as_text(const Converted& report);

}  // namespace parlour::cli
