#pragma once

#include <optional>

#include "support/long_run/memory_use.h"

namespace parlour::desktop {
class MainWindow;
}

namespace parlour::test {

/// These three throw at a fault.
void check_replay(desktop::MainWindow& window);
void check_commands(desktop::MainWindow& window);
void check_autosave(desktop::MainWindow& window);

/// What is alive while the window rests in the gallery.
struct Census {
    int widgets = 0;
    int objects = 0;  ///< The widgets, and all else that they or the application own.
    std::optional<Memory> memory;
};
[[nodiscard]] Census take_census();

}  // namespace parlour::test
