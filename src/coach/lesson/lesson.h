#pragma once

#include "coach/diagram.h"

/// A game's lesson.txt as data. docs/coach/learning.md describes the format.
namespace parlour::coach {

/// Some moves that the learner may make, and what follows any of them.
struct Answer {
    std::vector<std::string> actions;  ///< Empty for any legal move.
    std::vector<std::string> reply;
    Message why;  ///< For a wrong one.

    [[nodiscard]] bool covers(std::string_view action) const;
};

/// One move to find.
struct Task {
    Message prompt;
    std::vector<Answer> right;
    std::vector<Answer> wrong;  ///< The first that fits is taken, and the last fits any move.
    /// Moves that stand, and leave the task as it is.
    std::vector<std::string> allowed;
    /// What is true after each right move, in words that the tests prove.
    std::vector<std::string_view> claims;
    Message praise;
};

struct LessonStep {
    Message title;
    Message text;
    Diagram diagram;  ///< The learner has the seat that is to move.
    std::vector<Task> tasks;
};

struct Lesson {
    std::vector<LessonStep> steps;
    Message farewell;
};

/// The lesson points into `text`. Throws an Error that names the line or the step at fault.
[[nodiscard]] Lesson read_lesson(std::string_view text);

/// The game's lesson.txt; empty if it has none.
[[nodiscard]] std::string_view lesson_text(const GameModel& game);

}  // namespace parlour::coach
