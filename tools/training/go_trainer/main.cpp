// Makes src/games/go/weights.bin from nothing but the computer's games against itself.
// Usage: go_trainer WEIGHTS FOLDER
// Each round's games are kept in FOLDER, and a later run reads them instead of playing again.

#include <iostream>

#include "go_trainer/imitation.h"
#include "store/files.h"

namespace parlour::go::trainer {
namespace {

struct Round {
    int games;
    int playouts;  ///< For each move.
};
/// Each round plays with the weights that the rounds before it taught.
constexpr std::array<Round, 4> rounds{{{60, 100}, {80, 250}, {160, 500}, {200, 700}}};

std::vector<Game> games_of(int number, Weights weights, const std::filesystem::path& folder) {
    constexpr std::size_t most_bytes = 1 << 30;
    const auto file = folder / ("round-" + std::to_string(number) + ".txt");
    if (std::filesystem::exists(file)) return read_games(read_file(file, most_bytes));
    const Round round = rounds.at(number - 1);
    std::vector<Game> games(round.games);
    for (int index = 0; index < round.games; ++index) {
        games[index] = play_game(weights, round.playouts, derive_seed(number, index));
    }
    write_file_and_folder(file, write_games(games));
    return games;
}

std::vector<std::int8_t> train(const std::filesystem::path& folder) {
    std::vector<std::int8_t> weights(features::count);
    std::vector<Game> games;
    for (int number = 1; number <= std::ssize(rounds); ++number) {
        // The games that were played with no weights serve only to get started.
        if (number == 2) games.clear();
        std::ranges::move(games_of(number, weights, folder), std::back_inserter(games));
        std::cerr << "round " << number << ": ";
        weights = imitate(games).weights();
    }
    return weights;
}

}  // namespace
}  // namespace parlour::go::trainer

int main(int count, char** arguments) {
    if (count != 3) {
        std::cerr << "Usage: go_trainer WEIGHTS FOLDER\n";
        return 2;
    }
    try {
        const auto weights = parlour::go::trainer::train(arguments[2]);
        parlour::write_file(arguments[1], std::string(weights.begin(), weights.end()));
    } catch (const std::exception& error) {
        std::cerr << "go_trainer: " << error.what() << '\n';
        return 1;
    }
}
