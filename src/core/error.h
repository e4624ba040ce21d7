#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "core/message.h"

namespace parlour {

/// Bad input, or a failure of the machine, that the user should be told about.
class Error : public std::runtime_error {
public:
    explicit Error(Message message);

    [[nodiscard]] const Message& message() const { return *message_; }

private:
    std::shared_ptr<const Message> message_;  // Shared, so that copying an Error cannot throw.
};

/// Why something may not be done; empty when it may.
using Refusal = std::optional<Message>;
inline constexpr std::nullopt_t allowed = std::nullopt;

}  // namespace parlour
