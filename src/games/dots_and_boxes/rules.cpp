#include "games/dots_and_boxes/rules.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::dots_and_boxes {

Position::Position(int side)
    : dots_{side, side},
      sheet_({2 * dots_.width - 1, 2 * dots_.height - 1}, nobody),
      free_(sheet_.size().area() / 2) {}

std::optional<Outcome> Position::outcome() const {
    if (lines_left() > 0) return std::nullopt;
    const auto [fewer, more] = std::minmax(boxes_[0], boxes_[1]);
    if (fewer == more) return Outcome{{}, say_count(more, "{0} box each", "{0} boxes each")};
    return Outcome{{boxes_[0] == more ? 0 : 1},
                   say_count(more, "{0} box to {1}", "{0} boxes to {1}", fewer)};
}

Line Position::parse(std::string_view text) {
    const auto names = split(text, '-');
    if (names.size() == 2) {
        const auto one = parse_cell(names[0]);
        const auto other = parse_cell(names[1]);
        if (one && other) return {std::min(*one, *other), std::max(*one, *other)};
    }
    throw Error(say("a move is two dots with a dash between them, such as a1-b1"));
}

std::string Position::notation(Line line) {
    return cell_name(line.from) + '-' + cell_name(line.to);
}

Refusal Position::check(Seat /*seat*/, Line line) const {
    for (const Cell dot : {line.from, line.to}) {
        if (!dots_.contains(dot)) return say("{0} is off the board", cell_name(dot));
    }
    if (line.from == line.to) return say("a line joins two different dots");
    if (!within_radius(line.from, line.to, 1)) {
        return say("{0} and {1} are not next to each other, across or down", cell_name(line.from),
                   cell_name(line.to));
    }
    if (owner(line.spot())) return say("{0} is already drawn", notation(line));
    return allowed;
}

std::vector<Line> Position::legal_actions(Seat /*seat*/) const {
    std::vector<Line> lines;
    lines.reserve(lines_left());
    for (int index = 1; index < spots().area(); index += 2) {
        if (sheet_.values()[index] == nobody) lines.push_back(Line::at(spots().cell(index)));
    }
    return lines;
}

Line Position::random_action(Seat /*seat*/, Random& random) const {
    return Line::at(spots().cell(2 * random.pick(free_) + 1));
}

void Position::play(Seat seat, Line line) {
    const Cell spot = line.spot();
    sheet_[spot] = static_cast<std::uint8_t>(seat);
    free_.erase(spots().index(spot) / 2);
    last_spot_ = spot;
    const Cell aside{spot.y & 1, spot.x & 1};
    const int closed = add_side(spot - aside, seat) + add_side(spot + aside, seat);
    boxes_[seat] += closed;
    mover_ = closed > 0 ? seat : opponent(seat);
}

inline int Position::add_side(Cell box, Seat seat) {
    if (!sheet_.contains(box)) return 0;
    const int closes = int{sheet_[box] == nobody + 3};
    // Worked out without a branch, which the processor could not foresee.
    sheet_[box] = static_cast<std::uint8_t>(sheet_[box] + 1 + closes * (seat - nobody - 4));
    return closes;
}

TextBoard Position::text_board() const {
    TextBoard board{.rows = text_rows(spots(), [this](Cell spot) {
                        switch (kind_of(spot)) {
                            case Spot::dot: return '+';
                            case Spot::across: return owner(spot) ? '-' : ' ';
                            case Spot::down: return owner(spot) ? '|' : ' ';
                            default: return "xo."[owner(spot).value_or(nobody)];
                        }
                    })};
    for (int index = 0; index < spots().width; ++index) {
        const bool has_dots = index % 2 == 0;
        board.column_labels.push_back(has_dots ? letters(index / 2) : "");
        board.row_labels.push_back(has_dots ? std::to_string(index / 2 + 1) : "");
    }
    return board;
}

}  // namespace parlour::dots_and_boxes
