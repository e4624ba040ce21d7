#pragma once

#include <functional>

#include "games/common/board/cell_set.h"
#include "games/common/goban/board.h"
#include "scene/game_view.h"

namespace parlour::goban {

/// The sorts of item that keep an id. A game numbers its own from `first_own_part`.
enum Part { stone_part = 1, prisoner_part, last_move_part, ko_part, first_own_part };

struct Timber {
    scene::Colour board;
    scene::Colour tray;
    scene::Colour ink;  ///< Needs a contrast of 4.5 with both.
};

struct Button {
    Message label;
    std::string action;
    char key = 0;
    bool stands_out = false;
};

[[nodiscard]] Button pass_button(const Board& board);
[[nodiscard]] std::vector<scene::Place> places_of(const Board& board);

/// Builds the scene of a Go board, with a row below it for prisoners and buttons.
class Picture {
public:
    /// Begins with the empty board, the trays and the seats' cards.
    Picture(const Board& board, const Timber& timber, const scene::Preferences& preferences);

    [[nodiscard]] scene::Scene& scene() { return scene_; }
    [[nodiscard]] const scene::Sprite& stone(Seat seat) const { return scene_.seats[seat].piece; }
    /// "c3, Black" or "c3, empty".
    [[nodiscard]] Message describe(Cell point) const;

    /// Draws the stones, the `faint` ones as ghosts.
    void add_stones(const CellSet& faint);
    /// Marks the last move and a ko.
    void add_marks();
    /// A target for each point, in the order of Size. Those that `invites` show the move.
    void add_move_targets(const std::function<bool(Cell)>& invites);
    void add_buttons(const std::vector<Button>& buttons, bool live);

private:
    [[nodiscard]] scene::ItemId stone_id(Cell point, Seat seat) const;
    void add_tray(Seat captor, const Timber& timber);
    void add_button(const Button& button, scene::Rect box, bool live);

    const Board& board_;
    scene::Scene scene_;
    scene::Colour ink_;
    scene::Rect row_;
};

}  // namespace parlour::goban
