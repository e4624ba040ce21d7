#include "table/listed_moves.h"

namespace parlour {
namespace {

Message text_of(const Step& step) {
    switch (step.kind) {
        case Step::Kind::action: return verbatim(step.text);
        case Step::Kind::edit:
            return step.automatic || step.text.empty() ? Message{} : say("sets up the board");
        case Step::Kind::resignation: return say("resigns");
        case Step::Kind::timeout: return say("runs out of time");
        case Step::Kind::forfeit: return say("forfeits");
        case Step::Kind::agreed_draw: return say("agrees to a draw");
        case Step::Kind::length_cap: break;
    }
    return {};
}

}  // namespace

std::vector<ListedMove> listed_moves(const History& history) {
    std::vector<ListedMove> listed;
    if (history.record().game->pace == Pace::real_time) return listed;
    const Standing& now = history.now();
    const int first_sealed = history.depth() - (now.over() ? 0 : now.state().sealed_count());
    for (int index = 0; index < history.depth(); ++index) {
        const Step& step = history.step(index);
        Message text = index < first_sealed ? text_of(step) : say("sealed");
        if (!text.empty()) listed.push_back({step.seat, std::move(text)});
    }
    return listed;
}

}  // namespace parlour
