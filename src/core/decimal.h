#pragma once

#include "core/message.h"

namespace parlour {

/// A number such as "6.5", which a reader may write with a comma.
[[nodiscard]] inline Message decimal(std::string_view number) {
    const auto point = number.find('.');
    if (point == std::string_view::npos) return verbatim(number);
    return say("{0}.{1}##a decimal number, such as 6.5", number.substr(0, point),
               number.substr(point + 1));
}

}  // namespace parlour
