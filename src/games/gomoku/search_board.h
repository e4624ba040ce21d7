#pragma once

#include "games/common/five_search.h"
#include "games/gomoku/rules.h"

namespace parlour::gomoku {

/// Gomoku as the search sees it.
class SearchBoard : public FiveSearchBoard {
public:
    /// The game must not be over.
    explicit SearchBoard(const Position& position);

    [[nodiscard]] std::optional<search::Value> result() const;
    [[nodiscard]] search::Value evaluate() const;
};

}  // namespace parlour::gomoku
