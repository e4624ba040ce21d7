#include "games/prisoner_go/playout.h"

#include "games/common/goban/sensible.h"
#include "games/common/goban/shapes.h"
#include "games/common/goban/tactics.h"

namespace parlour::prisoner_go {
namespace {

using namespace goban;

bool is_safe(const Chains& board, Spot move) {
    return board.is_legal(move) && !is_self_atari(board, move);
}

/// Takes the last stone if it is in atari, or saves the chains that it put in atari.
void add_atari_replies(const Chains& board, Spot last, Spots& moves) {
    if (board.liberties(last) == 1 && board.is_legal(board.last_liberty(last))) {
        moves.add(board.last_liberty(last));
    }
    for (const int side : sides) {
        const Spot stone = last + side;
        if (board.at(stone) != board.mover() || board.liberties(stone) != 1) continue;
        add_counter_captures(board, stone, moves);
        if (is_safe(board, board.last_liberty(stone))) moves.add(board.last_liberty(stone));
    }
}

/// Kills a small eye that the last stone has made.
void add_vital_points(const Chains& board, Spot last, Spots& moves) {
    for (const int step : surroundings) {
        const Spot move = last + step;
        if (board.at(move) == vacant && is_vital_point(board, move) && board.is_legal(move)) {
            moves.add(move);
        }
    }
}

/// Presses the last stone, or helps its neighbours, where a chain is down to two liberties.
void add_race_moves(const Chains& board, Spot last, Spots& moves) {
    if (board.liberties(last) == 2) {
        for (const Spot atari : two_liberties(board, last)) {
            const int room = board.count_beside(board.last_liberty(last, atari), vacant);
            const bool closes_wider_way = board.count_beside(atari, vacant) >= room;
            if (room < 3 && closes_wider_way && is_safe(board, atari)) moves.add(atari);
        }
    }
    for (const int side : sides) {
        const Spot stone = last + side;
        if (board.at(stone) != board.mover() || board.liberties(stone) != 2) continue;
        add_counter_captures(board, stone, moves);
        for (const Spot move : two_liberties(board, stone)) {
            if (gains_room(board, move) && is_sensible(board, move, Sacrifices::never)) {
                moves.add(move);
            }
        }
    }
}

void add_shape_replies(const Chains& board, Spot last, Spots& moves) {
    for (const int step : surroundings) {
        const Spot move = last + step;
        if (board.at(move) == vacant && is_good_shape(board, move) && is_safe(board, move)) {
            moves.add(move);
        }
    }
}

Spot quick_move(const Chains& board, Random& random) {
    Spots moves;
    if (const Spot last = board.last_move(); last != nowhere) {
        // No reply is certain, so that no blind spot is shared by every playout.
        if (random.percent(94)) add_atari_replies(board, last, moves);
        if (moves.empty() && random.percent(60)) add_race_moves(board, last, moves);
        if (moves.empty() && board.count_beside(last, vacant) < 3) {
            add_vital_points(board, last, moves);
        }
        if (moves.empty() && random.percent(92)) add_shape_replies(board, last, moves);
    }
    return moves.empty() ? any_sensible_move(board, Sacrifices::never, random) : random.pick(moves);
}

}  // namespace

void play_out(Chains& board, int most_moves, Random& random, search::Trace& trace) {
    int passes = 0;
    for (int played = 0; played < most_moves && passes < 2; ++played) {
        const Spot move = quick_move(board, random);
        passes = move == nowhere ? passes + 1 : 0;
        if (move != nowhere) trace.push_back({move, board.mover()});
        board.play(move);
    }
}

}  // namespace parlour::prisoner_go
