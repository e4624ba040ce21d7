#include "table/engine.h"

#include "core/text.h"

namespace parlour {

Question question_for(const History& history, Seat seat, Duration time) {
    const Standing& now = history.now();
    Question question{.seen = now.observe(seat),
                      .action_count = now.action_count(),
                      .time = time,
                      .time_left = now.time_left(seat)};
    if (now.to_move().contains(seat)) question.legal = now.state().legal_actions(seat);
    if (now.state().keeps_secrets()) return question;
    question.steps.reserve(history.depth());
    for (int index = 0; index < history.depth(); ++index) {
        const Step& step = history.step(index);
        question.steps.push_back({step.kind, step.seat, step.text, step.repeat, step.deal});
    }
    return question;
}

Message illegal_answer(std::string_view action, const Message& refusal) {
    return say("its move {0} is illegal: {1}", quote(action), refusal);
}

}  // namespace parlour
