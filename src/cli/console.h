#pragma once

#include <filesystem>
#include <iosfwd>

#include "core/time.h"

namespace parlour::cli {

/// The world as a command sees it. Tests hand in their own.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool out_is_terminal = false;
    bool err_is_terminal = false;
    Clock clock;
    std::filesystem::path data_folder;
};

}  // namespace parlour::cli
