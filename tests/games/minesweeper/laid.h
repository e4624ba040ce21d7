#pragma once

#include "core/text.h"
#include "games/minesweeper/sight.h"
#include "support/games.h"
#include "table/move_text.h"

namespace parlour::test {

/// A game of minesweeper with `mines` on the named cells, after `first` and then `moves`.
inline History laid(Size size, const std::string& mines, const std::string& first,
                    std::string_view moves = "") {
    Record record = record_of("minesweeper", "width=" + std::to_string(size.width) +
                                                 " height=" + std::to_string(size.height) +
                                                 " mines=" + std::to_string(words(mines).size()));
    record.current = record.tip = record.tree.add(MoveTree::root, {.text = first, .deal = mines});
    History history(std::move(record));
    play_moves(history, moves);
    return history;
}

inline minesweeper::Sight sight_of(const History& history) {
    return history.now().observe(0).as<minesweeper::Sight>();
}

}  // namespace parlour::test
