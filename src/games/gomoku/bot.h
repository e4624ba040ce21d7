#pragma once

#include <memory>

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::gomoku {

class SharedTable;

/// The Bot. At the top level it keeps its table from move to move.
class Computer {
public:
    Computer() = default;
    /// A copy plays another seat or game, so it starts with no table.
    Computer(const Computer& /*other*/) {}
    Computer& operator=(const Computer&) = delete;

    [[nodiscard]] std::string operator()(const Observation& seen, Thinking& thinking);

private:
    [[nodiscard]] SharedTable& table_for(const Thinking& thinking);

    std::shared_ptr<SharedTable> table_;
};

}  // namespace parlour::gomoku
