#include "games/go/action.h"

#include "core/rules.h"
#include "games/common/goban/notation.h"

namespace parlour::go {
namespace {

using Kind = Action::Kind;

constexpr std::string_view toggle_prefix = "dead:";

}  // namespace

Action parse_action(std::string_view text, Size size) {
    const bool toggles = text.starts_with(toggle_prefix);
    const auto point = goban::parse_point(text.substr(toggles ? toggle_prefix.size() : 0), size);
    if (point) return {toggles ? Kind::toggle : Kind::stone, *point};
    for (const Kind kind : {Kind::pass, Kind::accept, Kind::resume}) {
        if (text == action_name({kind}, size)) return {kind};
    }
    throw Error(
        say("a move is a point such as d4, or pass; in the count, dead:d4, accept or resume"));
}

std::string action_name(Action action, Size size) {
    switch (action.kind) {
        case Kind::pass: return std::string(pass_action);
        case Kind::accept: return "accept";
        case Kind::resume: return "resume";
        case Kind::toggle:
            return std::string(toggle_prefix) + goban::point_name(action.point, size);
        case Kind::stone: break;
    }
    return goban::point_name(action.point, size);
}

}  // namespace parlour::go
