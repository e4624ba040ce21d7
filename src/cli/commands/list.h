#pragma once

#include "table/game_model.h"

namespace parlour::cli {

struct GameList {
    std::vector<const GameModel*> games;
};

[[nodiscard]] GameList list();
[[nodiscard]] std::string as_text(const GameList& report);

}  // namespace parlour::cli
