#pragma once

#include "core/message.h"

namespace parlour::desktop {

/// A network host sends its reasons as English text. This finds the pattern that such a text was
/// made from, so that it can be translated. Any other message comes back as it is.
[[nodiscard]] Message recognised(const Message& message);

}  // namespace parlour::desktop
