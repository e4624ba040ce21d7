#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace parlour::test {

/// Not an Error, so that no handler of bad input can swallow it.
struct BrokenInvariant : std::logic_error {
    using std::logic_error::logic_error;
};

inline void require(bool holds, std::string_view otherwise) {
    if (!holds) throw BrokenInvariant(std::string(otherwise));
}

inline void require_none(const std::string& fault) {
    require(fault.empty(), fault);
}

}  // namespace parlour::test
