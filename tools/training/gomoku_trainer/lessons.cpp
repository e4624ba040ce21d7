#include "gomoku_trainer/lessons.h"

namespace parlour::gomoku {
namespace {

Lesson lesson_from(const SearchBoard& board, const Note& note) {
    const PointSet moves = board.moves();
    Lesson lesson{.chance = static_cast<float>(note.chance) / Note::certain};
    FixedList<Lesson::Sight, most_points> points;
    for (const Point point : board.near()) {
        Lesson::Sight sight{.is_move = moves.contains(point)};
        for (int line = 0; line < line_count; ++line) {
            sight.features[0][line] = board.pattern(board.mover(), point, line).feature;
            sight.features[1][line] = board.pattern(board.waiting(), point, line).feature;
        }
        if (point == note.best && sight.is_move) lesson.best = points.size();
        points.push_back(sight);
    }
    lesson.points.assign(points.begin(), points.end());
    return lesson;
}

}  // namespace

std::vector<Lesson> lessons_from(std::span<const Note> notes) {
    std::vector<Lesson> lessons;
    SearchBoard board = empty_board(true);
    for (const Note& note : notes) {
        if (note.kind == Note::main_line) {
            board.play(note.move);
        } else if (note.kind == Note::detour) {
            board.make(note.move);
        } else {
            board = empty_board(note.kind == Note::freestyle_start);
        }
        if (note.best != no_point) lessons.push_back(lesson_from(board, note));
        if (note.kind == Note::detour) board.unmake();
    }
    return lessons;
}

}  // namespace parlour::gomoku
