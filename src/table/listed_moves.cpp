#include "table/listed_moves.h"

#include <algorithm>

#include "core/text.h"

namespace parlour {

Message step_text(const Step& step) {
    switch (step.kind) {
        case Step::Kind::action: return verbatim(step.text);
        case Step::Kind::edit: return is_silent(step) ? Message{} : say("sets up the board");
        case Step::Kind::resignation: return say("resigns");
        case Step::Kind::timeout: return say("runs out of time");
        case Step::Kind::forfeit: return say("forfeits");
        case Step::Kind::agreed_draw: return say("agrees to a draw");
        case Step::Kind::length_cap: break;
    }
    return {};
}

std::string comment_at(const MoveTree& tree, NodeId node) {
    std::vector<std::string> comments;
    for (;; node = tree.parent(node)) {
        const Step& step = tree.step(node);
        if (!step.comment.empty()) comments.push_back(step.comment);
        const bool is_move = step.kind == Step::Kind::action || step.kind == Step::Kind::edit;
        if (node == MoveTree::root || (is_move && !is_silent(step))) break;
    }
    std::ranges::reverse(comments);
    return join(comments, "\n\n");
}

std::vector<ListedMove> listed_moves(const History& history) {
    std::vector<ListedMove> listed;
    if (history.record().game->pace == Pace::real_time) return listed;
    const int first_sealed = open_depth(history);
    for (int index = 0; index < history.depth(); ++index) {
        const Step& step = history.step(index);
        Message text = index < first_sealed ? step_text(step) : say("sealed");
        if (!text.empty()) listed.push_back({step.seat, std::move(text)});
    }
    return listed;
}

std::vector<ListedMove> listed_moves(const std::vector<Step>& steps,
                                     const std::vector<Seat>& sealed) {
    std::vector<ListedMove> listed;
    for (const Step& step : steps) {
        if (Message text = step_text(step); !text.empty())
            listed.push_back({step.seat, std::move(text)});
    }
    for (const Seat seat : sealed) listed.push_back({seat, say("sealed")});
    return listed;
}

int open_depth(const History& history) {
    const Standing& now = history.now();
    return history.depth() - (now.over() ? 0 : now.state().sealed_count());
}

}  // namespace parlour
