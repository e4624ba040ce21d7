#include "formats/boards.h"

#include <array>

#include "core/text.h"
#include "games/catalog.h"
#include "table/history.h"

namespace parlour {
namespace {

constexpr int column_that_go_skips = 'i' - 'a';
constexpr std::string_view exactly_five = "exact";
constexpr std::string_view five_or_more = "or-more";

bool is_over(const Record& record) {
    return History(record).now().over();
}

}  // namespace

std::string_view id_of(BoardGame game) {
    constexpr std::array<std::string_view, 3> ids{"go", "reversi", "gomoku"};
    return ids[static_cast<int>(game)];
}

std::optional<BoardGame> board_game_of(const Record& record) {
    for (const BoardGame game : {BoardGame::go, BoardGame::reversi, BoardGame::gomoku}) {
        if (record.game->id == id_of(game)) return game;
    }
    return std::nullopt;
}

std::string BoardKind::name_of(Cell cell) const {
    if (game == BoardGame::gomoku) cell = {cell.y, cell.x};
    if (game == BoardGame::go) {
        cell = {cell.x < column_that_go_skips ? cell.x : cell.x + 1, side - 1 - cell.y};
    }
    return cell_name(cell);
}

std::optional<Cell> BoardKind::cell_named(std::string_view name) const {
    auto cell = parse_cell(name);
    if (!cell) return std::nullopt;
    if (game == BoardGame::gomoku) cell = Cell{cell->y, cell->x};
    if (game == BoardGame::go) {
        cell = Cell{cell->x < column_that_go_skips ? cell->x : cell->x - 1, side - 1 - cell->y};
    }
    return contains(*cell) ? cell : std::nullopt;
}

BoardKind board_of(const Record& record) {
    return {board_game_of(record).value(), record.start.options.integer("size")};
}

Record record_to_fill(std::string_view id, const Settings& settings) {
    const GameModel& game = find_game(id).model;
    Record record = new_record(game, game.options.resolve(settings), 0);
    record.players = Players(record.start.seat_count);
    return record;
}

std::string turn_edit(Seat seat) {
    return "to-move:" + std::to_string(seat + 1);
}

std::optional<std::string> five_named(std::string_view rules) {
    const std::string name = lower_case(trimmed(rules));
    // The digits are the values of `INFO rule` in Gomocup's protocol.
    if (name.starts_with("free") || name.starts_with("fastgame") || name == "0") {
        return std::string(five_or_more);
    }
    if (name.starts_with("standard") || name == "1") return std::string(exactly_five);
    return std::nullopt;
}

std::string_view name_of_five(std::string_view five) {
    return five == exactly_five ? "Standard" : "Freestyle";
}

std::string_view usual_five(int side) {
    constexpr int freestyle_side = 20;
    return side == freestyle_side ? five_or_more : exactly_five;
}

Record with_likely_five(const std::optional<std::string>& stated, int side,
                        const std::function<Record(std::string_view)>& build) {
    const std::string_view likely = stated ? *stated : usual_five(side);
    if (likely == five_or_more) {
        try {
            return build(five_or_more);
        } catch (const Error&) {
            return build(exactly_five);  // Play may have gone on after six in a row.
        }
    }
    Record exact = build(exactly_five);
    if (stated || is_over(exact)) return exact;
    try {
        Record ended_by_six = build(five_or_more);
        return is_over(ended_by_six) ? std::move(ended_by_six) : std::move(exact);
    } catch (const Error&) {
        return exact;
    }
}

}  // namespace parlour
