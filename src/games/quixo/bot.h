#pragma once

#include "core/observation.h"
#include "search/thinking.h"

namespace parlour::quixo {

class Board;
class Tablebase;

/// A Bot. On a small tray its top level builds a tablebase, a part with each move.
class Computer {
public:
    [[nodiscard]] std::string operator()(const Observation& seen, Thinking& thinking);

private:
    [[nodiscard]] std::optional<std::string> perfect_move(const Board& board, Thinking& thinking);

    /// Null until it is needed, so the copies that seats get share nothing.
    std::shared_ptr<Tablebase> tablebase_;
};

}  // namespace parlour::quixo
