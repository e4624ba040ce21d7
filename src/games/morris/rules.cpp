#include "games/morris/rules.h"

#include "core/text.h"
#include "games/common/board/bits.h"

namespace parlour::morris {
namespace {

Point parse_point(std::string_view name) {
    if (const auto point = find_point(name)) return *point;
    if (parse_cell(name)) throw Error(say("{0} is not a point of the board", quote(name)));
    throw Error(say("a move is a point (d2), two points (d2-d3), a removal (xd5) or pass"));
}

Refusal check_arrival(const Board& board, Point to) {
    if (!board.vacant().contains(to)) return say("{0} is already taken", point_name(to));
    return allowed;
}

Refusal check_placement(const Board& board, Point to) {
    if (board.in_hand(board.mover()) == 0) return say("no man is left in hand, so one must move");
    return check_arrival(board, to);
}

Refusal check_shift(const Board& board, Point from, Point to) {
    if (board.in_hand(board.mover()) > 0) return say("the men in hand must be placed first");
    if (board.vacant().contains(from)) return say("there is no man on {0}", point_name(from));
    if (!board.men(board.mover()).contains(from)) {
        return say("the man on {0} belongs to the other side", point_name(from));
    }
    if (auto refusal = check_arrival(board, to)) return refusal;
    if (!board.destinations(from).contains(to)) {
        return say("{0} is not the next point along a line from {1}", point_name(to),
                   point_name(from));
    }
    return allowed;
}

Refusal check_removal(const Board& board, Point man) {
    if (!board.removal_due()) return say("a man can be removed only after closing a mill");
    if (board.vacant().contains(man)) return say("there is no man on {0}", point_name(man));
    if (board.men(board.mover()).contains(man)) {
        return say("only a man of the other side can be removed");
    }
    if (!board.removable().contains(man)) {
        return say("the man on {0} is in a mill, and safe while others are not", point_name(man));
    }
    return allowed;
}

/// The board has 32 links, so each slide has a bit of one word: clockwise, anticlockwise, and then
/// inwards and outwards by turns.
constexpr std::uint64_t slides_between(Points men, Points vacant) {
    const std::uint64_t along_spokes =
        (men & outwards(vacant)).bits >> 1 | (vacant & outwards(men)).bits;
    return (men & anticlockwise(vacant)).bits |
           std::uint64_t{(men & clockwise(vacant)).bits} << point_count |
           along_spokes << 2 * point_count;
}

/// By their bits in slides_between().
constexpr auto slides = [] {
    std::array<Move, 64> table{};
    for (const Point from : all_points) {
        for (const Point to : adjacent[from]) {
            const std::uint64_t bit = slides_between(Points::of(from), Points::of(to));
            table.at(std::countr_zero(bit)) = Move::shift(from, to);
        }
    }
    return table;
}();

}  // namespace

Position::Position(const Start& start)
    : board_({.flying = start.options.flag("flying"),
              .blocked_passes = start.options.word("blocked") == "passes",
              .mills_protected = start.options.flag("protect-mills")}) {}

std::optional<Outcome> Position::outcome() const {
    const SeatSet winner{opponent(board_.mover())};
    switch (ending_) {
        case Ending::too_few_men: return Outcome{winner, say("only two men are left")};
        case Ending::blocked: return Outcome{winner, say("every man is blocked")};
        case Ending::repetition: return Outcome{{}, say("the same position stood three times")};
        case Ending::no_progress:
            return Outcome{{}, say("{0} moves went by with no man removed", most_idle_moves)};
        case Ending::none: break;
    }
    return std::nullopt;
}

Scores Position::scores() const {
    return {static_cast<double>(board_.men_left(0)), static_cast<double>(board_.men_left(1))};
}

Move Position::parse(std::string_view text) {
    if (text == pass_action) return Move::pass();
    if (text.starts_with('x')) return Move::remove(parse_point(text.substr(1)));
    const auto dash = text.find('-');
    if (dash == std::string_view::npos) return Move::place(parse_point(text));
    const Point from = parse_point(text.substr(0, dash));
    return Move::shift(from, parse_point(text.substr(dash + 1)));
}

std::string Position::notation(Move move) {
    switch (move.kind) {
        case Move::Kind::place: return point_name(move.point);
        case Move::Kind::shift: return point_name(move.from) + '-' + point_name(move.point);
        case Move::Kind::remove: return 'x' + point_name(move.point);
        case Move::Kind::pass: break;
    }
    return std::string(pass_action);
}

Refusal Position::check(Seat /*seat*/, Move move) const {
    if (move.kind == Move::Kind::remove) return check_removal(board_, move.point);
    if (board_.removal_due()) return say("a mill is closed, so a man must be removed first");
    if (move.kind == Move::Kind::place) return check_placement(board_, move.point);
    if (move.kind == Move::Kind::shift) return check_shift(board_, move.from, move.point);
    if (!board_.is_blocked()) return say("passing is allowed only when no man can move");
    return allowed;
}

Move Position::random_action(Seat seat, Random& random) const {
    const auto any_of = [&random](Points points) {
        return static_cast<Point>(bits::pick(points.bits, random));
    };
    if (board_.removal_due()) return Move::remove(any_of(board_.removable()));
    const Points vacant = board_.vacant();
    const Points men = board_.men(seat);
    if (board_.in_hand(seat) > 0) return Move::place(any_of(vacant));
    if (board_.flies(seat)) {
        const Point from = any_of(men);
        return Move::shift(from, any_of(vacant));
    }
    const std::uint64_t open = slides_between(men, vacant);
    return open == 0 ? Move::pass() : slides[bits::pick(open, random)];
}

void Position::play(Seat /*seat*/, Move move) {
    board_.play(move);
    if (move.kind == Move::Kind::remove) {
        last_removal_ = move.point;
        trail_.clear();
    } else if (move.kind != Move::Kind::pass) {
        last_move_ = move;
        last_removal_.reset();
    }
    follow_board();
}

void Position::follow_board() {
    if (board_.is_settled()) trail_.add(board_.key());
    ending_ = board_.ending(trail_.size(), trail_.ends_in_repetition());
}

TextBoard Position::text_board() const {
    TextBoard text{.rows = {".--.--.",  //
                            "|.-.-.|",  //
                            "||...||",  //
                            "... ...",  //
                            "||...||",  //
                            "|.-.-.|",  //
                            ".--.--."}};
    for (const Seat seat : {0, 1}) {
        for (const Point man : board_.men(seat)) {
            text.rows[point_cells[man].y][point_cells[man].x] = seat == 0 ? 'x' : 'o';
        }
    }
    for (int row = grid_size.height; row > 0; --row) text.row_labels.push_back(std::to_string(row));
    if (board_.is_placing()) {
        text.notes.push_back(say("In hand: x {0}, o {1}", board_.in_hand(0), board_.in_hand(1)));
    }
    if (board_.removal_due()) text.notes.push_back(say("A mill is closed: remove a man"));
    return text;
}

}  // namespace parlour::morris
