#pragma once

#include <chrono>

namespace parlour::cli {

/// Measures work more finely than a game's Clock can.
class Timer {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    }

private:
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
};

}  // namespace parlour::cli
