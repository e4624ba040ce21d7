#include "table/step_text.h"

#include "table/listed_moves.h"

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

}  // namespace parlour
