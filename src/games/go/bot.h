#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::go {

/// A position that the computer searched, and the move that it chose.
struct Recollection;

/// At the top level it carries its tree over to its next move.
class Computer {
public:
    [[nodiscard]] std::string operator()(const Observation& seen, Thinking& thinking);

private:
    std::shared_ptr<const Recollection> earlier_;
};

}  // namespace parlour::go
