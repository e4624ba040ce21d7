#include "games/common/coaching/reasons.h"

namespace parlour {

Message list_of(const std::vector<std::string>& names) {
    Message list;
    for (const std::string& name : names) {
        if (list.empty()) {
            list = verbatim(name);
        } else {
            list = &name == &names.back() ? say("{0} and {1}", list, name)
                                          : say("{0}, {1}", list, name);
        }
    }
    return list;
}

Thinking brief_thinking(std::uint64_t nodes) {
    constexpr std::size_t memory = std::size_t{1} << 20;
    Thinking thinking(highest_level, 0, {.memory = memory}, [] { return Duration{}; });
    thinking.limit_nodes(nodes);
    return thinking;
}

}  // namespace parlour
