#include "games/escape/rules.h"

#include "core/text.h"
#include "games/common/board/square_board.h"

namespace parlour::escape {
namespace {

CellSet read_mines(const Start& start) {
    CellSet mines(square_board(start.options));
    const auto board = Chase(mines).text_board().rows;
    for (const std::string_view name : words(start.deal)) {
        const auto cell = parse_cell(name);
        if (!cell || !mines.size().contains(*cell) || board[cell->y][cell->x] != '.') {
            throw Error(say("the board is damaged: no mine can lie on {0}", quote(name)));
        }
        mines.insert(*cell);
    }
    if (mines.count() == start.options.integer("mines")) return mines;
    throw Error(say("the board is damaged: it has the wrong number of mines"));
}

}  // namespace

Position::Position(const Start& start) : now_(read_mines(start)) {}

std::optional<Outcome> Position::outcome() const {
    switch (now_.fate) {
        case Fate::won: return Outcome{{0}, say("both chasers are destroyed")};
        case Fate::caught: return Outcome{{}, say("caught by a chaser")};
        case Fate::blown_up: return Outcome{{}, say("stepped on a mine")};
        case Fate::open: break;
    }
    return std::nullopt;
}

void Position::play(Seat /*seat*/, Input input) {
    if (const auto direction = direction_of(input)) {
        now_.player.steer(*direction);
    } else {
        now_.tick();
    }
}

}  // namespace parlour::escape
