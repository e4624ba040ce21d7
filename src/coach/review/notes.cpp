#include "coach/review/notes.h"

#include <ranges>

namespace parlour::coach {

Notes::Notes(const Record& record, int skipped_moves) : solo(record.start.seat_count == 1) {
    Standing now(record);
    bool is_noted = false;
    for (const NodeId node : record.tree.path_to(record.tip)) {
        const Step& step = record.tree.step(node);
        if (step.kind != Step::Kind::action || skipped_moves-- > 0) {
            now.retake(step);
            is_noted = is_noted && step.kind == Step::Kind::edit && step.text.empty();
            continue;
        }
        if (!is_noted) stages.push_back({now});
        const int before = static_cast<int>(stages.size()) - 1;
        now.retake(step);
        stages.push_back({now});
        is_noted = true;
        moves.push_back({.node = node, .seat = step.seat, .action = step.text, .before = before});
    }
}

void Notes::spread_proofs() {
    for (const NotedMove& move : moves | std::views::take(examined) | std::views::reverse) {
        const std::optional<double> result = after(move).proved;
        if (move.lucky || before(move).proved || !result) continue;
        if (move.forced || for_seat(move.seat, *result) == 1) {
            before(move).proved = result;
            before(move).proving_action = move.action;
        }
    }
    for (const NotedMove& move : moves | std::views::take(examined)) {
        const std::optional<double> result = before(move).proved;
        if (move.lucky || after(move).proved || !result) continue;
        const bool keeps_it = move.forced || move.action == before(move).proving_action;
        if (keeps_it || for_seat(move.seat, *result) == 0) after(move).proved = result;
    }
}

}  // namespace parlour::coach
