#include "games/tricky_five/rules.h"

#include "games/common/board/cell_names.h"
#include "games/common/board/square_board.h"

namespace parlour::tricky_five {

TextBoard Sight::text_board() const {
    TextBoard text{.rows = text_rows(board.marks())};
    for (const Seat seat : {0, 1}) {
        const std::string names = cell_names(penalties[seat].erased);
        if (names.empty()) continue;
        const std::string mark(1, static_cast<char>(mark_of(seat)));
        text.notes.push_back(say("Erased after {0}'s last move: {1}", mark, names));
    }
    return text;
}

void Sight::fields(const Form& form) {
    board.fields(form);
    form["penalties"].each(penalties, [this](const Form& item, Penalty& penalty) {
        item["line"].cells(penalty.line, board.size(), 0, winning_length - 1);
        const int cost = erasures_for(static_cast<int>(penalty.line.size()));
        item["erased"].cells(penalty.erased, board.size(), cost, cost);
    });
}

Position::Position(const Start& start)
    : sight_{MarkBoard(square_board(start.options))}, random_(start.seed) {}

std::optional<Outcome> Position::outcome() const {
    return sight_.board.outcome(say("five in a row"));
}

Cell Position::parse(std::string_view text) {
    const auto cell = parse_cell(text);
    if (!cell) throw Error(say("a move is a column's letter and a row's number, such as c4"));
    return *cell;
}

Refusal Position::check(Seat /*seat*/, Cell cell) const {
    return sight_.board.check(cell, cell_name);
}

std::vector<Cell> Position::legal_actions(Seat /*seat*/) const {
    return sight_.board.cells_with(Mark::none);
}

void Position::play(Seat seat, Cell cell) {
    MarkBoard& board = sight_.board;
    board.place(seat, cell);
    sight_.penalties[seat] = {};
    const Run run = longest_run(board.marks(), cell, mark_of(seat));
    if (run.length >= winning_length) {
        board.win_with(run, winning_length);
    } else if (const int count = erasures_for(run.length); count > 0) {
        sight_.penalties[seat] = {run.cells(board.size()), erase_at_random(seat, count)};
    }
}

std::vector<Cell> Position::erase_at_random(Seat seat, int count) {
    std::vector<Cell> erased;
    // Saved games depend on this way of drawing.
    while (std::ssize(erased) < count) {
        erased.push_back(random_.pick(sight_.board.cells_with(mark_of(seat))));
        sight_.board.erase(erased.back());
    }
    return erased;
}

void Position::edit(std::string_view text) {
    sight_.board.edit(text, parse);
    sight_.penalties = {};
}

}  // namespace parlour::tricky_five
