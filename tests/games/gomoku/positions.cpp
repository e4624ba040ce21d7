#include "positions.h"

#include <gtest/gtest.h>

namespace parlour::test {

using gomoku::Position;

Position gomoku_position(const History& history) {
    return history.now().observe(spectator).as<Position>();
}

std::vector<Cell> winning_points(const Position& position, Seat seat) {
    std::vector<Cell> points = position.legal_actions(seat);
    std::erase_if(points, [&](Cell point) { return !position.win_at(seat, point); });
    return points;
}

void for_gomoku_positions(const std::function<void(const History&)>& visit) {
    Random random(1);
    for (const int size : {5, 5, 6, 6, 7, 9, 30}) {
        for (const char* rules :
             {"five=exact", "five=or-more", "five=exact wrap=true", "five=or-more wrap=true"}) {
            const std::string settings = "size=" + std::to_string(size) + ' ' + rules;
            SCOPED_TRACE(settings);
            History game = played("gomoku", settings, "");
            std::vector<Cell> points = gomoku_position(game).legal_actions(0);
            const int shift = gomoku_position(game).edges() == Edges::joined ? 3 : 0;
            std::erase_if(points, [&](Cell point) {
                return (point.x + shift) % size > 7 || (point.y + shift) % size > 7;
            });
            random.shuffle(points);
            for (const Cell point : points) {
                if (game.now().over()) break;
                visit(game);
                game.take(
                    {.seat = game.now().to_move().first(), .text = gomoku::point_name(point)});
            }
        }
    }
}

}  // namespace parlour::test
