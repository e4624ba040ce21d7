#include "core/error.h"

namespace parlour {

Error::Error(Message message)
    : std::runtime_error(english(message)),
      message_(std::make_shared<const Message>(std::move(message))) {}

}  // namespace parlour
