#pragma once

#include <span>

#include "gomoku_trainer/self_play.h"

namespace parlour::gomoku {

/// A position as the network sees it, and what it should say.
struct Lesson {
    struct Sight {
        /// The mover's patterns, and then the other seat's.
        BySeat<std::array<Feature, line_count>> features;
        bool is_move;
    };

    std::vector<Sight> points;
    int best = -1;  ///< Its place in `points`; -1 if no move helps.
    float chance = 0;
};

/// `notes` must begin with the start of a game.
[[nodiscard]] std::vector<Lesson> lessons_from(std::span<const Note> notes);

}  // namespace parlour::gomoku
