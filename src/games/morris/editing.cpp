#include "games/morris/editing.h"

#include "core/text.h"
#include "games/common/board/edit_kits.h"
#include "games/common/board/edits.h"
#include "games/morris/rules.h"

namespace parlour::morris {
namespace {

constexpr std::array<std::string_view, 2> hand_words{"hand-1", "hand-2"};

Point read_point(std::string_view name) {
    if (const auto point = find_point(name)) return *point;
    throw Error(say("{0} is not a point of the board", quote(name)));
}

/// A side that has all its men already puts the new one down from its hand.
std::string stroke_on(const Board& board, char piece, std::string_view place) {
    std::string edit = EditKit::piece_word(piece, place);
    if (piece == EditKit::nothing) return edit;
    const Seat seat = seat_of(static_cast<Mark>(piece));
    if (board.men_left(seat) == men_per_seat && board.in_hand(seat) > 0 &&
        !board.men(seat).contains(read_point(place))) {
        edit.append(" ").append(hand_words[seat]).append(":");
        edit += std::to_string(board.in_hand(seat) - 1);
    }
    return edit;
}

}  // namespace

void Position::edit(std::string_view text) {
    const EditWords changes = read_edit(
        text, {.example = "x:d2",
               .counts = {{hand_words[0], 0, men_per_seat}, {hand_words[1], 0, men_per_seat}}});
    std::array men{board_.men(0), board_.men(1)};
    for (const auto& [name, piece] : changes.pieces) {
        const Points point = Points::of(read_point(name));
        for (Points& own : men) own -= point;
        if (piece != EditKit::nothing) men[seat_of(static_cast<Mark>(piece))] |= point;
    }
    std::array<int, 2> hands{};
    for (const Seat seat : {0, 1}) {
        hands[seat] = changes.count_or(hand_words[seat], board_.in_hand(seat));
        if (men[seat].size() + hands[seat] <= men_per_seat) continue;
        throw Error(say("a side has {0} men at most, not {1} on the board and {2} in hand",
                        men_per_seat, men[seat].size(), hands[seat]));
    }
    Seat mover = changes.mover.value_or(board_.mover());
    // A side that has too few men loses as its turn comes.
    const Seat other = opponent(mover);
    if (men[other].size() + hands[other] < fewest_men) mover = other;

    board_ = Board(board_.variant(), men, hands, mover);
    last_move_.reset();
    last_removal_.reset();
    trail_.clear();
    follow_board();
}

EditKit edit_kit(const Observation& seen) {
    const Board& board = seen.as<Position>().board();
    EditKit kit{.brushes = seat_brushes(), .sample = "d2"};
    for (const Point point : all_points) {
        EditKit::Place& place = kit.places.emplace_back(EditKit::Place{point_name(point)});
        for (const Seat seat : {0, 1}) {
            if (board.men(seat).contains(point)) place.piece = static_cast<char>(mark_of(seat));
        }
    }
    for (const Seat seat : {0, 1}) {
        kit.counts.push_back({std::string(hand_words[seat]), say("men in hand"), seat,
                              board.in_hand(seat), 0, men_per_seat});
    }
    kit.stroke = std::bind_front(stroke_on, board);
    return kit;
}

}  // namespace parlour::morris
