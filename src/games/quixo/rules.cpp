#include "games/quixo/rules.h"

#include <algorithm>

#include "core/text.h"

namespace parlour::quixo {

Position::Position(const Start& start)
    : board_(start.options.integer("size"), start.seat_count), numbers_(board_.tray().size()) {
    for (const Cell cell : numbers_.size()) numbers_[cell] = numbers_.size().index(cell);
}

SeatSet Position::to_move() const {
    return board_.winner() ? SeatSet{} : SeatSet{board_.mover()};
}

SeatSet Position::seats_of(Team team) const {
    return board_.has_partners() ? SeatSet{team, partner_of(team)} : SeatSet{team};
}

std::optional<Outcome> Position::outcome() const {
    const auto team = board_.winner();
    if (!team) return std::nullopt;
    if (*team == team_of(board_.mover())) {
        return Outcome{seats_of(*team), say("the other side's push completed the line")};
    }
    return Outcome{seats_of(*team),
                   *team == 0 ? say("a full line of crosses") : say("a full line of circles")};
}

Position::Action Position::parse(std::string_view text) {
    if (text == pass_action) return std::nullopt;
    const bool dot_to_partner = text.ends_with('p');
    if (dot_to_partner) text.remove_suffix(1);
    if (const auto names = split(text, '-'); names.size() == 2) {
        const auto from = parse_cell(names[0]);
        const auto to = parse_cell(names[1]);
        if (from && to) return Move{*from, *to, dot_to_partner};
    }
    throw Error(say("a move is the cube to take and the place to push it in, such as c1-a1"));
}

std::string Position::notation(const Action& action) {
    if (!action) return std::string(pass_action);
    return cell_name(action->from) + "-" + cell_name(action->to) +
           (action->dot_to_partner ? "p" : "");
}

Refusal Position::check_taking(Seat seat, Cell cell) const {
    const std::string name = cell_name(cell);
    if (!numbers_.contains(cell)) return say("{0} is off the board", name);
    if ((board_.tray().rim() & cube_at(cell)) == 0) return say("{0} is not on the rim", name);
    const Seat owner = board_.owner(cell).value_or(seat);
    if (owner == seat) return allowed;
    if (owner == partner_of(seat)) return say("the dot on {0} points at your partner", name);
    return say("{0} shows the other side's mark", name);
}

Refusal Position::check(Seat seat, const Action& action) const {
    if (!action) {
        if (board_.takeable(seat) != 0) return say("only a seat with no cube to take may pass");
        return allowed;
    }
    if (auto refusal = check_taking(seat, action->from)) return refusal;
    if (action->to == action->from) return say("a cube cannot go back where it came from");
    const auto is_meant = [&](const Push& push) {
        return push.from == action->from && push.to == action->to;
    };
    if (std::ranges::none_of(board_.tray().pushes(), is_meant)) {
        return say("{0} is not an end of the row or the column of {1}", cell_name(action->to),
                   cell_name(action->from));
    }
    if (action->dot_to_partner && !board_.has_partners()) {
        return say("with two players there is no partner to point the dot at");
    }
    return allowed;
}

std::vector<Position::Action> Position::legal_actions(Seat seat) const {
    std::vector<Action> actions;
    for (const Push& push : board_.tray().pushes()) {
        if ((board_.takeable(seat) & cube_at(push.from)) == 0) continue;
        actions.emplace_back(Move{push.from, push.to});
        if (board_.has_partners()) actions.emplace_back(Move{push.from, push.to, true});
    }
    if (actions.empty()) actions.emplace_back();
    return actions;
}

void Position::play(Seat /*seat*/, const Action& action) {
    after_pass_ = !action;
    if (!action) return board_.pass();
    const Push push(action->from, action->to);
    board_.play(push, action->dot_to_partner);
    for (Cell cell = push.from; cell != push.to; cell = cell - push.step) {
        std::swap(numbers_[cell], numbers_[cell - push.step]);
    }
    last_move_ = action;
}

std::optional<SeatSet> Position::withdraw(Seat seat) const {
    return seats_of(team_of(seat + 1));
}

std::vector<Cell> Position::winning_line() const {
    const auto team = board_.winner();
    if (!team) return {};
    const auto is_full = [&](Cubes line) { return (line & ~board_.marks(*team)) == 0; };
    const Cubes line = *std::ranges::find_if(board_.tray().lines(), is_full);
    std::vector<Cell> cells;
    for (const Cell cell : numbers_.size()) {
        if ((line & cube_at(cell)) != 0) cells.push_back(cell);
    }
    return cells;
}

TextBoard Position::text_board() const {
    TextBoard text{.rows = text_rows(numbers_.size(), [this](Cell cell) {
                       const auto owner = board_.owner(cell);
                       return owner ? "xoXO"[*owner] : '.';
                   })};
    if (board_.has_partners()) {
        text.notes.push_back(say("The dots of x, o, X and O point at seats 1, 2, 3 and 4"));
    }
    return text;
}

}  // namespace parlour::quixo
