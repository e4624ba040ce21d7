#pragma once

#include "cli/parser.h"
#include "table/tutor.h"

namespace parlour::cli {

struct Advice {
    Hint hint;
    Message text;
};

void declare_hint(Command& command);
[[nodiscard]] std::string as_text(const Advice& report);

}  // namespace parlour::cli
