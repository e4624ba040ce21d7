#include "cli/terminal/play_help.h"

#include <fmt/core.h>

#include "cli/terminal/dialogue.h"
#include "coach/help_page.h"
#include "core/text.h"
#include "games/catalog.h"

namespace parlour::cli {
namespace {

constexpr std::string_view word_list = R"(  help       Show this
  moves      List the moves so far, and those that you may make
  hint       Get a good move, and why
  undo       Take back your last move
  redo       Play it again
  pause      Stop the clocks and hide the board
  draw       Offer a draw
  resign     Give up the game
  save FILE  Save the game
  quit       Leave; you can continue later
)";

/// The Rules section of the game's help. The rest is about the window.
std::string rules_text(const GameModel& game) {
    std::string text;
    bool inside = false;
    const std::string help = coach::without_pictures(help_text(game));
    for (const std::string_view line : split(help, '\n')) {
        if (line.starts_with("## ")) {
            inside = line == "## Rules";
        } else if (inside) {
            text += wrapped(line);
        }
    }
    std::erase(text, '`');
    for (auto at = text.find("**"); at != std::string::npos; at = text.find("**", at)) {
        text.erase(at, 2);
    }
    return std::string(trimmed(text));
}

}  // namespace

std::string example_action(const Standing& now, Seat seat) {
    Random random(0);
    return now.state().random_action(seat, random);
}

std::string play_help(const GameModel& game, std::string_view example) {
    return fmt::format("\n{}\n\nType a move, such as {}, or one of these words:\n{}\n",
                       rules_text(game), example, word_list);
}

std::string legal_text(const Standing& now, Seat seat) {
    auto legal = now.state().legal_actions(seat);
    if (!legal) {
        return fmt::format("There are too many moves to list. One is {}\n",
                           example_action(now, seat));
    }
    constexpr std::size_t most_listed = 120;
    if (const std::size_t count = legal->size(); count > most_listed) {
        legal->resize(most_listed);
        legal->push_back(fmt::format("and {} more", count - most_listed));
    }
    return wrapped("You may play: " + join(*legal, " "));
}

}  // namespace parlour::cli
