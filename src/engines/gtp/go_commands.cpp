#include <algorithm>
#include <cmath>

#include "core/text.h"
#include "engines/gtp/gtp_session.h"
#include "engines/transcript.h"
#include "games/common/goban/notation.h"
#include "games/go/handicap.h"
#include "games/go/rules.h"

namespace parlour::engines {
namespace {

using goban::black;
using goban::white;

Size size_of(const GtpSession& session) {
    const int side = session.board.options().integer("size");
    return {side, side};
}

std::string komi(GtpSession& session, const GtpArguments& arguments) {
    constexpr double beyond_any_board = 1000;
    const double points = std::clamp(arguments.real(0), -beyond_any_board, beyond_any_board);
    session.board.change({"komi", hundredths_text(static_cast<int>(std::lround(points * 100)))});
    return "";
}

std::string kgs_rules(GtpSession& session, const GtpArguments& arguments) {
    session.board.change({"scoring", arguments.word(0) == "japanese" ? "territory" : "area"});
    return "";
}

void check_empty(const GtpSession& session) {
    const auto rows = session.board.now().observe(spectator).sight->text_board().rows;
    if (cells_of(rows, black).empty() && cells_of(rows, white).empty()) return;
    throw Error(verbatim("board not empty"));
}

/// Returns the stones' names.
std::string place_handicap(GtpSession& session, const std::vector<Cell>& stones) {
    std::string edit;
    for (const Cell stone : stones)
        edit += piece_edit(black, goban::point_name(stone, size_of(session)));
    session.board.set_up(edit + turn_edit(white));
    return upper_case(goban::point_names(stones, size_of(session)));
}

int handicap_count(const GtpSession& session, const GtpArguments& arguments, int most) {
    const int count = arguments.number(0);
    if (count < 2 || count > most) throw Error(verbatim("invalid number of stones"));
    check_empty(session);
    return count;
}

std::string fixed_handicap(GtpSession& session, const GtpArguments& arguments) {
    const int side = size_of(session).width;
    const int count = handicap_count(session, arguments, go::most_handicap(side));
    return place_handicap(session, go::handicap_points(side, count));
}

/// The fixed points first, and then the moves that it would make, until it would pass.
std::string place_free_handicap(GtpSession& session, const GtpArguments& arguments) {
    constexpr Duration time_for_a_stone{30};
    const Size size = size_of(session);
    const int count = handicap_count(session, arguments, size.area() - 1);
    auto stones = go::handicap_points(size.width, std::min(count, go::most_handicap(size.width)));
    if (stones.empty())
        stones = {{size.width / 2, size.width / 2}, {size.width / 2 - 1, size.width / 2 - 1}};
    std::string names = place_handicap(session, stones);
    while (std::ssize(stones) < count) {
        const Observation seen = session.board.with_turn(black).observe(black);
        const auto point =
            goban::parse_point(session.brain.decide(seen, time_for_a_stone).action, size);
        if (!point) break;
        stones.push_back(*point);
        names = place_handicap(session, stones);
    }
    return names;
}

std::string set_free_handicap(GtpSession& session, const GtpArguments& arguments) {
    check_empty(session);
    const Size size = size_of(session);
    std::vector<Cell> stones;
    try {
        if (arguments.count() < 2 || arguments.count() >= size.area()) fail_on_syntax();
        for (int index = 0; index < arguments.count(); ++index) {
            const auto stone = goban::parse_point(arguments.word(index), size);
            if (!stone || std::ranges::count(stones, *stone) > 0) fail_on_syntax();
            stones.push_back(*stone);
        }
    } catch (const Error&) {
        throw Error(verbatim("bad vertex list"));
    }
    place_handicap(session, stones);
    return "";
}

/// A group to a line. Stones in seki count as alive.
std::string final_status_list(GtpSession& session, const GtpArguments& arguments) {
    const std::string status = arguments.word(0);
    if (status == "seki") return "";
    if (status != "dead" && status != "alive") fail_on_syntax();
    const Observation end = session.board.counted().observe(spectator);
    const auto& position = end.as<go::Position>();
    std::vector<std::string> lines;
    for (const goban::Block& group : goban::groups_of(position.board().stones())) {
        if (position.reckoning()->dead().contains(group.points.front()) != (status == "dead"))
            continue;
        lines.push_back(upper_case(goban::point_names(group.points, size_of(session))));
    }
    return join(lines, "\n");
}

}  // namespace

GtpCommands go_commands() {
    return {{"komi", komi},
            {"kgs-rules", kgs_rules},
            {"fixed_handicap", fixed_handicap},
            {"place_free_handicap", place_free_handicap},
            {"set_free_handicap", set_free_handicap},
            {"final_status_list", final_status_list}};
}

}  // namespace parlour::engines
