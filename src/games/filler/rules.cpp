#include "games/filler/rules.h"

#include <algorithm>

#include "core/text.h"
#include "games/common/board/turn_order.h"

namespace parlour::filler {
namespace {

Board checked_board(std::string_view map_text, const Options& options) {
    Map map = read_map(map_text);
    check_map(map, options);
    return {std::move(map), options.integer("players")};
}

}  // namespace

std::string deal(const Options& options, Random& random) {
    if (const auto own = options.data("map")) return write_map(checked_board(*own, options).map());
    const Size size{options.integer("width"), options.integer("height")};
    return write_map(random_map(size, options.integer("colours"), random));
}

Position::Position(const Start& start)
    : board_(checked_board(start.deal, start.options)),
      round_count_(start.options.integer("rounds")),
      hue_count_(start.options.integer("colours")),
      playing_(SeatSet::all(start.seat_count)) {
    begin_second_round_if_due();  // The starting patches may fill the map.
}

bool Position::round_is_over() const {
    return board_.unowned_cells() == 0 || idle_moves_ >= most_idle_moves;
}

SeatSet Position::to_move() const {
    return round_is_over() ? SeatSet{} : SeatSet{mover_};
}

int Position::score_of(Seat seat) const {
    return board_.cells_of(seat) + (first_round_ ? first_round_->cells_of(seat) : 0);
}

Scores Position::scores() const {
    Scores all(board_.seat_count());
    for (Seat seat = 0; seat < board_.seat_count(); ++seat) all[seat] = score_of(seat);
    return all;
}

std::optional<Outcome> Position::outcome() const {
    if (!round_is_over()) return std::nullopt;
    std::vector<Seat> seats = playing_.list();
    std::ranges::sort(seats, std::greater(), [this](Seat seat) { return score_of(seat); });
    const int most = score_of(seats[0]);
    const int next = seats.size() > 1 ? score_of(seats[1]) : 0;
    if (most == next)
        return Outcome{{}, say_count(most, "a tie at {0} cell", "a tie at {0} cells")};
    return Outcome{{seats[0]}, say_count(most, "{0} cell to {1}", "{0} cells to {1}", next)};
}

Hue Position::parse(std::string_view text) const {
    const auto hue = parse_integer(text);
    if (hue && *hue >= 1 && *hue <= hue_count_) return *hue;
    throw Error(say("{0} is not a colour; give a digit from 1 to {1}", quote(text), hue_count_));
}

SeatSet Position::holders(Hue hue) const {
    SeatSet seats;
    for (Seat seat = 0; seat < board_.seat_count(); ++seat) {
        if (playing_.contains(seat) && board_.hue_of(seat) == hue) seats.insert(seat);
    }
    return seats;
}

Refusal Position::check(Seat seat, Hue hue) const {
    const SeatSet seats = holders(hue);
    if (seats.empty()) return allowed;
    if (seats.contains(seat)) return say("you have colour {0} already", hue);
    return say("seat {0} has colour {1} now", seats.first() + 1, hue);
}

std::vector<Hue> Position::legal_actions(Seat /*seat*/) const {
    std::vector<Hue> free;
    for (Hue hue = 1; hue <= hue_count_; ++hue) {
        if (holders(hue).empty()) free.push_back(hue);
    }
    return free;
}

void Position::play(Seat seat, Hue hue) {
    last_gains_ = board_.flood(seat, hue);
    idle_moves_ = last_gains_.empty() ? idle_moves_ + 1 : 0;
    mover_ = next_playing(seat, playing_);
    begin_second_round_if_due();
}

void Position::begin_second_round_if_due() {
    if (!round_is_over() || round() == round_count_) return;
    const int seat_count = board_.seat_count();
    first_round_ = board_;
    board_ = Board(mirrored(board_.map(), seat_count), seat_count);
    idle_moves_ = 0;
    last_gains_.clear();
    // The seat opposite the first now has the corner that began the first round.
    mover_ = next_playing(seat_count / 2 - 1, playing_);
}

std::optional<SeatSet> Position::withdraw(Seat seat) {
    playing_.erase(seat);
    if (mover_ == seat) mover_ = next_playing(seat, playing_);
    return playing_.size() == 1 ? std::optional(playing_) : std::nullopt;
}

TextBoard Position::text_board() const {
    TextBoard text{text_rows(
        board_.size(), [this](Cell cell) { return static_cast<char>('0' + board_.hue_at(cell)); })};
    text.notes.push_back(say("Round {0} of {1}", round(), round_count_));
    for (const Seat seat : playing_.list()) {
        text.notes.push_back(say_count(board_.cells_of(seat),
                                       "Seat {1}, from {2}: colour {3}, {0} cell",
                                       "Seat {1}, from {2}: colour {3}, {0} cells", seat + 1,
                                       cell_name(board_.corner(seat)), board_.hue_of(seat)));
    }
    return text;
}

}  // namespace parlour::filler
