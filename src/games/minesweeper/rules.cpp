#include "games/minesweeper/rules.h"

#include "games/minesweeper/dealer.h"

namespace parlour::minesweeper {
namespace {

Refusal check_chord(const Sight& sight, Cell cell) {
    const Tile tile = sight.tiles[cell];
    if (tile.cover != Cover::open) return say("{0} shows no number yet", cell_name(cell));
    if (sight.around(cell, Cover::covered).empty()) {
        return say("nothing is left to uncover around {0}", cell_name(cell));
    }
    const int flags = sight.around(cell, Cover::flagged).size();
    if (flags == tile.number) return allowed;
    return say_count(flags, "the {1} at {2} has {0} flag around it",
                     "the {1} at {2} has {0} flags around it", int{tile.number}, cell_name(cell));
}

}  // namespace

Refusal check_move(const Sight& sight, Move move) {
    if (!sight.tiles.contains(move.cell)) return say("{0} is off the board", cell_name(move.cell));
    if (move.kind == Move::Kind::chord) return check_chord(sight, move.cell);
    const Cover cover = sight.tiles[move.cell].cover;
    if (cover == Cover::open) return say("{0} is already uncovered", cell_name(move.cell));
    if (cover == Cover::flagged && move.kind == Move::Kind::uncover) {
        return say("{0} is flagged; take the flag off first", cell_name(move.cell));
    }
    return allowed;
}

Field::Field(const Start& start)
    : sight_{Grid<Tile>({start.options.integer("width"), start.options.integer("height")}),
             start.options.integer("mines")},
      no_guess_(start.options.flag("no-guess")),
      seed_(start.seed),
      safe_cells_left_(sight_.size().area() - sight_.mine_count) {}

std::optional<Outcome> Field::outcome() const {
    if (exploded_) return Outcome{{}, say("a mine went off")};
    if (safe_cells_left_ == 0) return Outcome{{0}, say("the field is cleared")};
    return std::nullopt;
}

Move Field::parse(std::string_view text) {
    Move::Kind kind = Move::Kind::uncover;
    if (text.starts_with("flag:")) kind = Move::Kind::flag;
    if (text.starts_with("chord:")) kind = Move::Kind::chord;
    if (kind != Move::Kind::uncover) text.remove_prefix(text.find(':') + 1);
    const auto cell = parse_cell(text);
    if (!cell) throw Error(say("a move is a cell such as c3, or flag:c3, or chord:c3"));
    return {kind, *cell};
}

std::vector<Move> Field::legal_actions(Seat /*seat*/) const {
    std::vector<Move> moves;
    for (const Cell cell : sight_.size()) {
        const Tile tile = sight_.tiles[cell];
        if (tile.cover == Cover::covered) moves.push_back({Move::Kind::uncover, cell});
        if (tile.cover != Cover::open) {
            moves.push_back({Move::Kind::flag, cell});
        } else if (!sight_.around(cell, Cover::covered).empty() &&
                   sight_.around(cell, Cover::flagged).size() == tile.number) {
            moves.push_back({Move::Kind::chord, cell});
        }
    }
    return moves;
}

void Field::play(Seat /*seat*/, Move move) {
    Cover& cover = sight_.tiles[move.cell].cover;
    switch (move.kind) {
        case Move::Kind::uncover: uncover(move.cell); break;
        case Move::Kind::flag:
            cover = cover == Cover::flagged ? Cover::covered : Cover::flagged;
            break;
        case Move::Kind::chord:
            for (const Cell next : neighbours(sight_.size(), move.cell)) uncover(next);
    }
    sight_.last_cell = move.cell;
    if (over()) show_mines();
}

/// Spreads from every zero, but leaves flags standing.
void Field::uncover(Cell first) {
    std::vector<Cell> waiting{first};
    while (!waiting.empty()) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        Tile& tile = sight_.tiles[cell];
        if (tile.cover != Cover::covered) continue;
        tile.cover = Cover::open;
        if (layout_->has_mine(cell)) {
            exploded_ = true;
            continue;
        }
        --safe_cells_left_;
        tile.number = static_cast<std::uint8_t>(layout_->number(cell));
        if (tile.number > 0) continue;
        for (const Cell next : sight_.around(cell, Cover::covered)) waiting.push_back(next);
    }
}

void Field::show_mines() {
    for (const Cell cell : sight_.size()) sight_.tiles[cell].shows_mine = layout_->has_mine(cell);
}

bool Field::needs_deal(Move move) const {
    return !layout_ && move.kind == Move::Kind::uncover;
}

std::string Field::make_deal(Move move) const {
    const Order order{sight_.size(), sight_.mine_count, move.cell};
    Random random(seed_);
    return (no_guess_ ? deal_without_guesses(order, random) : deal_at_random(order, random)).text();
}

void Field::take_deal(Move move, std::string_view deal) {
    layout_ = Layout::read(deal, {sight_.size(), sight_.mine_count, move.cell});
}

}  // namespace parlour::minesweeper
