#include "core/text.h"
#include "engines/gtp/gtp_session.h"
#include "engines/transcript.h"

namespace parlour::engines {
namespace {

/// GTP requires the command, though reversi has no use for it.
std::string ignore_komi(GtpSession& /*session*/, const GtpArguments& arguments) {
    std::ignore = arguments.real(0);
    return "";
}

std::string list_games(GtpSession& /*session*/, const GtpArguments& /*arguments*/) {
    return "Othello\nReversi";
}

std::string set_game(GtpSession& /*session*/, const GtpArguments& arguments) {
    const std::string game = arguments.word(0);
    if (game != "othello" && game != "reversi") throw Error(verbatim("unsupported game"));
    return "";
}

/// GRhino's extension: all cells as `X`, `O` or `-`, row by row, and then the mover's letter.
std::string setup_board(GtpSession& session, const GtpArguments& arguments) {
    const int side = session.board.options().integer("size");
    const std::string cells = arguments.word(0);
    const std::string mover = arguments.word(1);
    if (std::ssize(cells) != side * side || cells.find_first_not_of("xo-") != std::string::npos ||
        (mover != "x" && mover != "o")) {
        fail_on_syntax();
    }
    std::string edit;
    for (int index = 0; index < side * side; ++index) {
        edit += cells[index] == '-' ? '.' : cells[index];
        edit += ':' + cell_name({index % side, index / side}) + ' ';
    }
    session.board.clear();
    session.board.set_up(edit + turn_edit(mover == "x" ? 0 : 1));
    return "";
}

}  // namespace

GtpCommands reversi_commands() {
    return {{"komi", ignore_komi},
            {"list_games", list_games},
            {"set_game", set_game},
            {"grhino-setup_board", setup_board}};
}

}  // namespace parlour::engines
