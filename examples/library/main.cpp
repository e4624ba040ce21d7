#include <iostream>

#include <parlour/api.h>

// Level 3 plays level 1 at reversi.
int main() try {
    std::cout << parlour::api::games().size() << " games\n";

    parlour::api::Game game("reversi", {.options = {{"size", "6"}}, .seed = 7});
    while (!game.over()) {
        const int seat = game.to_move().front();
        game.act(seat, game.ask_bot(seat, seat == 1 ? 3 : 1));
    }

    for (const std::string& row : game.observe().board) std::cout << row << '\n';
    for (const int seat : game.observe().winners) std::cout << "Seat " << seat << " wins\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
