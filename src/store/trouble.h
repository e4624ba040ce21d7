#pragma once

#include <functional>
#include <vector>

#include "core/message.h"

namespace parlour {

/// Hears what the user should know.
using Tell = std::function<void(const Message&)>;

/// Watches one kind of work that is done again and again, such as an autosave. A fault is told when
/// it begins, and not again until the work has succeeded in between.
class Trouble {
public:
    /// `on_recovery` runs when the work succeeds after a fault.
    explicit Trouble(Tell tell, std::function<void()> on_recovery = {})
        : tell_(std::move(tell)), on_recovery_(std::move(on_recovery)) {}

    /// Whether it ran without an Error.
    bool attempt(const std::function<void()>& work);

private:
    Tell tell_;
    std::function<void()> on_recovery_;
    std::vector<Message> told_;
};

}  // namespace parlour
