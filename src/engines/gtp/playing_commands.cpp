#include <algorithm>
#include <cmath>
#include <limits>

#include "core/cell.h"
#include "core/text.h"
#include "engines/gtp/gtp_session.h"
#include "formats/board_text.h"
#include "store/game_files.h"
#include "table/move_text.h"
#include "table/time_plan.h"

namespace parlour::engines {
namespace {

std::string clear_board(GtpSession& session, const GtpArguments& /*arguments*/) {
    session.board.clear();
    session.brain.new_game();
    session.clocks = session.clocks_at_start;
    return "";
}

std::string boardsize(GtpSession& session, const GtpArguments& arguments) {
    const std::string size = std::to_string(arguments.number(0));
    Settings settings = session.board.options().settings();
    std::erase_if(settings, [](const Setting& setting) { return setting.name == "handicap"; });
    settings.push_back({"size", size});
    try {
        session.board = {*session.calling.game, session.calling.game->options.resolve(settings)};
    } catch (const Error&) {
        throw Error(verbatim("unacceptable size"));
    }
    return clear_board(session, arguments);
}

std::string play(GtpSession& session, const GtpArguments& arguments) {
    const Seat seat = arguments.colour(0);
    const std::string move = arguments.word(1);
    if (move != pass_action && !parse_cell(move)) fail_on_syntax();
    try {
        session.board.play(seat, move);
    } catch (const Error&) {
        throw Error(verbatim("illegal move"));
    }
    return "";
}

std::string reg_genmove(GtpSession& session, const GtpArguments& arguments) {
    const Seat seat = arguments.colour(0);
    const Standing now = session.board.with_turn(seat);
    if (now.over()) return std::string(pass_action);
    const auto decision = session.brain.decide(
        now.observe(seat), session.clocks[seat].allowance(moves_expected(now, seat)));
    if (decision.concedes) return std::string(resign_word);
    return decision.action == pass_action ? decision.action : upper_case(decision.action);
}

std::string genmove(GtpSession& session, const GtpArguments& arguments) {
    const Duration started = session.calling.clock();
    std::string move = reg_genmove(session, arguments);
    if (move != resign_word) session.board.play(arguments.colour(0), lower_case(move));
    session.clocks[arguments.colour(0)].spend(session.calling.clock() - started);
    return move;
}

std::string undo(GtpSession& session, const GtpArguments& /*arguments*/) {
    if (!session.board.undo()) throw Error(verbatim("cannot undo"));
    return "";
}

std::string time_settings(GtpSession& session, const GtpArguments& arguments) {
    session.clocks_at_start.fill({arguments.seconds(0), arguments.seconds(1), arguments.number(2)});
    session.clocks = session.clocks_at_start;
    return "";
}

std::string time_left(GtpSession& session, const GtpArguments& arguments) {
    session.clocks[arguments.colour(0)].set_left(arguments.seconds(1), arguments.number(2));
    return "";
}

std::string final_score(GtpSession& session, const GtpArguments& /*arguments*/) {
    const Standing end = session.board.counted();
    if (!end.over()) throw Error(verbatim("cannot score"));
    const Scores scores = end.observe(spectator).scores;
    const auto lead = static_cast<int>(std::lround((scores[0] - scores[1]) * 100));
    return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + hundredths_text(std::abs(lead));
}

std::string loadsgf(GtpSession& session, const GtpArguments& arguments) {
    const std::string& file = arguments.as_typed(0);
    const int move = arguments.count() > 1 ? arguments.number(1) : std::numeric_limits<int>::max();
    try {
        const Record record = open_game(file);
        if (record.game->id != session.calling.game->id) throw Error(say("it is another game"));
        session.board = {record, move};
    } catch (const Error&) {
        throw Error(verbatim("cannot load file"));
    }
    session.brain.new_game();
    return "";
}

/// An empty line would end the response.
std::string showboard(GtpSession& session, const GtpArguments& /*arguments*/) {
    const std::string board =
        board_text(session.board.now().observe(spectator).sight->text_board());
    std::string text;
    for (const std::string_view line : split(board, '\n')) {
        if (!trimmed(line).empty()) text.append("\n").append(line);
    }
    return text;
}

}  // namespace

GtpCommands playing_commands() {
    return {{"boardsize", boardsize},
            {"clear_board", clear_board},
            {"play", play},
            {"genmove", genmove},
            {"reg_genmove", reg_genmove},
            {"undo", undo},
            {"time_settings", time_settings},
            {"time_left", time_left},
            {"final_score", final_score},
            {"loadsgf", loadsgf},
            {"showboard", showboard}};
}

}  // namespace parlour::engines
