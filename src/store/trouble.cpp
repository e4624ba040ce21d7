#include "store/trouble.h"

#include <algorithm>

#include "core/error.h"

namespace parlour {

bool Trouble::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (std::ranges::find(told_, error.message()) == told_.end()) {
            told_.push_back(error.message());
            tell_(error.message());
        }
        return false;
    }
    if (!told_.empty() && on_recovery_) on_recovery_();
    told_.clear();
    return true;
}

}  // namespace parlour
