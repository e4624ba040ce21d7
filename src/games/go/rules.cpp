#include "games/go/rules.h"

#include "core/decimal.h"
#include "core/text.h"
#include "games/common/goban/editing.h"
#include "games/common/goban/notation.h"
#include "games/go/engine/survey.h"
#include "games/go/handicap.h"

namespace parlour::go {
namespace {

using goban::black;
using goban::white;
using Kind = Action::Kind;

constexpr std::string_view any_move_word = "any-move";

}  // namespace

Position::Position(const Start& start)
    : board_(start.options.integer("size")), superko_(start.options.word("ko") == "superko") {
    const Options& options = start.options;
    if (options.word("captured-points") == "closed") crosses_.emplace(board_.size());
    const bool by_area = options.word("scoring") == "area";
    terms_ = {.scoring = by_area ? Scoring::area : Scoring::territory,
              .komi = options.hundredths("komi"),
              .seki_has_territory = by_area || crosses_};
    for (const Cell point : handicap_points(board_.size().width, options.integer("handicap"))) {
        board_.set_up(point, mark_of(black));
        board_.start_with(white);
    }
    follow_board();
}

SeatSet Position::to_move() const {
    if (!reckoning_) return {board_.mover()};
    return reckoning_->agreed() ? SeatSet{} : SeatSet{reckoning_->mover()};
}

std::optional<Outcome> Position::outcome() const {
    if (!reckoning_ || !reckoning_->agreed()) return std::nullopt;
    const int lead = count().lead(black);
    if (lead == 0) return Outcome{{}, say("the scores are equal")};
    const int margin = std::abs(lead);
    return Outcome{{lead > 0 ? black : white},
                   margin % whole_point == 0
                       ? say_count(margin / whole_point, "by {0} point", "by {0} points")
                       : say("by {0} points", decimal(hundredths_text(margin)))};
}

Scores Position::scores() const {
    if (!reckoning_) return {0, 0};
    const auto hundredths = count().hundredths;
    return {1.0 * hundredths[black] / whole_point, 1.0 * hundredths[white] / whole_point};
}

Refusal Position::check(Seat /*seat*/, Action action) const {
    const bool is_move = action.kind == Kind::stone || action.kind == Kind::pass;
    if (reckoning_ && is_move) return say("the count has begun; resume to play on");
    if (!reckoning_ && !is_move) return say("the count begins only after two passes in a row");
    if (action.kind == Kind::toggle && board_.stones()[action.point] == Mark::none) {
        return say("there is no stone on {0}", goban::point_name(action.point, board_.size()));
    }
    return action.kind == Kind::stone ? check_stone(action.point) : allowed;
}

Refusal Position::check_stone(Cell point) const {
    if (any_move_ && board_.stones()[point] == Mark::none) return allowed;
    if (crosses_ && crosses_->bars(board_.mover(), point)) {
        return say("{0} is closed to the side that lost a stone there",
                   goban::point_name(point, board_.size()));
    }
    if (auto refusal = board_.check(point)) return refusal;
    if (superko_ && past_.is_repeated_by(board_, point)) {
        return say("{0} would repeat an earlier position, which superko forbids",
                   goban::point_name(point, board_.size()));
    }
    return allowed;
}

bool Position::allows_stone(Cell point) const {
    if (any_move_) return board_.stones()[point] == Mark::none;
    return board_.allows(point) && !(crosses_ && crosses_->bars(board_.mover(), point)) &&
           !(superko_ && past_.is_repeated_by(board_, point));
}

std::vector<Action> Position::legal_actions(Seat /*seat*/) const {
    std::vector<Action> actions;
    actions.reserve(board_.size().area() + 2);
    for (const Cell point : board_.size()) {
        const bool is_empty = board_.stones()[point] == Mark::none;
        if (reckoning_ && !is_empty) actions.push_back({Kind::toggle, point});
        if (!reckoning_ && allows_stone(point)) actions.push_back({Kind::stone, point});
    }
    if (reckoning_) actions.push_back({Kind::resume});
    actions.push_back({reckoning_ ? Kind::accept : Kind::pass});
    return actions;
}

Action Position::random_action(Seat seat, Random& random) const {
    if (reckoning_)
        return random.percent(70) ? Action{Kind::accept} : random.pick(legal_actions(seat));
    // Drawing until one is legal is as even as picking from the list, and far cheaper.
    const auto spots = board_.vacant_spots();
    const int pass = static_cast<int>(spots.size());
    while (true) {
        const int index = random.below(pass + 1);
        if (index == pass) return {Kind::pass};
        const Cell point = goban::cell_of(spots[index]);
        if (allows_stone(point)) return {Kind::stone, point};
    }
}

void Position::play(Seat seat, Action action) {
    switch (action.kind) {
        case Kind::stone:
            board_.play(action.point);
            if (any_move_) {
                board_.take_if_suicide(action.point);
                past_.add(board_.stones());
            } else {
                past_.follow(board_);
            }
            if (crosses_) crosses_->follow(board_);
            break;
        case Kind::pass: board_.pass(); break;
        case Kind::toggle: reckoning_->toggle(board_.stones(), action.point); break;
        case Kind::accept: reckoning_->accept(); break;
        case Kind::resume:
            reckoning_.reset();
            board_.start_with(seat);
            break;
    }
    any_move_ = false;
}

void Position::follow_board() {
    past_.add(board_.stones());
    if (crosses_) crosses_->follow(board_);
}

bool Position::needs_deal(Action action) const {
    return action.kind == Kind::pass && board_.passes() == 1;
}

std::string Position::make_deal(Action /*action*/) const {
    return proposal_text(board_.stones(), Survey::for_count(*this).dead_stones());
}

void Position::take_deal(Action /*action*/, std::string_view deal) {
    reckoning_ = Reckoning(board_.stones(), deal, opponent(board_.mover()));
}

void Position::edit(std::string_view text) {
    const bool lifts_bans = text.ends_with(any_move_word);
    if (lifts_bans) text.remove_suffix(any_move_word.size());
    const Edit changes = goban::parse_stone_edit(text, board_.size(), goban::edit_syntax());
    any_move_ = lifts_bans;
    goban::set_up(board_, changes);
    board_.start_with(changes.mover.value_or(reckoning_ ? reckoning_->mover() : board_.mover()));
    reckoning_.reset();
    follow_board();
}

TextBoard Position::text_board() const {
    TextBoard text = board_.text_board();
    const auto list = [&](Message note) {
        if (!note.arguments.front().empty()) text.notes.push_back(std::move(note));
    };
    const auto names = [&](const std::vector<Cell>& points) {
        return goban::point_names(points, board_.size());
    };
    text.notes.push_back(say("komi: {0}", hundredths_text(terms_.komi)));
    if (crosses_) {
        list(say("closed to o: {0}", names(crosses_->of(black))));
        list(say("closed to x: {0}", names(crosses_->of(white))));
    }
    if (!reckoning_) return text;
    list(say("dead: {0}", names(reckoning_->dead().cells())));
    if (!reckoning_->agreed()) {
        text.notes.push_back(say("the count: accept, resume, or dead:d4 to change a group's mark"));
    }
    return text;
}

}  // namespace parlour::go
