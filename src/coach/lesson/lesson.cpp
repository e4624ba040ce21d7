#include "coach/lesson/lesson.h"

#include <algorithm>

#include "core/text.h"
#include "games/game_asset.h"

namespace parlour::coach {
namespace {

/// `e3 e8 > d4`, or `any`.
Answer answer_of(const Entry& entry) {
    std::vector<std::string> all = entry.list();
    const auto arrow = std::ranges::find(all, ">");
    if (arrow == all.begin()) throw Error(say("a move is missing"));
    Answer answer{.actions = {all.begin(), arrow}};
    if (arrow != all.end()) answer.reply = {arrow + 1, all.end()};
    if (answer.actions.front() == "any") answer.actions.clear();
    return answer;
}

bool take(Task& task, const Entry& entry) {
    if (entry.key == "accept") {
        task.right.push_back(answer_of(entry));
    } else if (entry.key == "wrong") {
        task.wrong.push_back(answer_of(entry));
    } else if (entry.key == "because" && !task.wrong.empty()) {
        task.wrong.back().why = entry.sentence();
    } else if (entry.key == "allow") {
        task.allowed = entry.list();
    } else if (entry.key == "claim") {
        task.claims.push_back(entry.value);
    } else if (entry.key == "praise") {
        task.praise = entry.sentence();
    } else if (entry.key == "otherwise") {
        task.wrong.push_back({.why = entry.sentence()});
    } else {
        return false;
    }
    return true;
}

bool take(LessonStep& step, const Entry& entry) {
    if (entry.key == "task") {
        step.tasks.push_back({.prompt = entry.sentence()});
        return true;
    }
    if (!step.tasks.empty()) return take(step.tasks.back(), entry);
    if (entry.key != "say") return step.diagram.take(entry);
    step.text = entry.sentence();
    return true;
}

bool is_whole(const Task& task) {
    if (task.right.empty() || task.praise.empty()) return false;
    const Answer& last = task.wrong.empty() ? task.right.back() : task.wrong.back();
    return last.actions.empty() && std::ranges::none_of(task.wrong, &Message::empty, &Answer::why);
}

void check(const Lesson& lesson) {
    if (lesson.steps.empty() || lesson.farewell.empty()) {
        throw Error(say("a lesson needs steps and an end"));
    }
    for (const LessonStep& step : lesson.steps) {
        if (step.text.empty() || step.tasks.empty() || !std::ranges::all_of(step.tasks, is_whole)) {
            throw Error(say("step {0} lacks a text, a task or a part of a task",
                            quote(english(step.title))));
        }
    }
}

}  // namespace

bool Answer::covers(std::string_view action) const {
    return actions.empty() || std::ranges::find(actions, action) != actions.end();
}

Lesson read_lesson(std::string_view text) {
    Lesson lesson;
    Diagram usual;
    read_entries(text, [&](const Entry& entry) {
        if (entry.key == "step") {
            lesson.steps.push_back({.title = entry.sentence(), .diagram = usual});
        } else if (entry.key == "end") {
            lesson.farewell = entry.sentence();
        } else {
            return lesson.steps.empty() ? usual.take(entry) : take(lesson.steps.back(), entry);
        }
        return true;
    });
    check(lesson);
    return lesson;
}

std::string_view lesson_text(const GameModel& game) {
    return game_asset(game.id, "lesson.txt");
}

}  // namespace parlour::coach
