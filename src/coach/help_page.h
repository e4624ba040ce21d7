#pragma once

#include <variant>

#include "coach/diagram.h"

namespace parlour::coach {

struct HelpPicture {
    Diagram diagram;
    std::string_view caption;
};

/// A stretch of Markdown, or a picture.
using HelpPart = std::variant<std::string_view, HelpPicture>;

/// Cuts a game's help at its `picture` blocks. The parts point into `markdown`. Throws Error.
[[nodiscard]] std::vector<HelpPart> read_help(std::string_view markdown);
/// For a terminal.
[[nodiscard]] std::string without_pictures(std::string_view markdown);

}  // namespace parlour::coach
