// Measures the coach's reviews, for bench/review. OPTIONS is as "size=9 komi=7.5", and may be
// empty.

#include <iostream>

#include "core/text.h"
#include "games/catalog.h"
#include "review_figures/figures.h"

namespace parlour::figures {
namespace {

std::optional<std::string> measure(const std::vector<std::string>& words) {
    constexpr int first_number = 3;
    std::vector<int> numbers;
    for (std::size_t index = first_number; index < words.size(); ++index) {
        numbers.push_back(parse_integer(words[index]).value_or(0));
        if (numbers.back() <= 0) return std::nullopt;
    }
    if (numbers.empty()) return std::nullopt;
    const GameModel& game = find_game(words[1]).model;
    const Record start = new_record(game, game.options.resolve(parse_settings(words[2])), 0);
    Random random(numbers[0]);
    if (words[0] == "calibration" && numbers.size() == 3 && numbers[2] < highest_level) {
        return calibration(start, numbers[1], numbers[2], random);
    }
    if (words[0] == "agreement" && numbers.size() == 4 && numbers[2] <= numbers[3]) {
        return agreement(start, numbers[1], numbers[2], numbers[3], random);
    }
    return std::nullopt;
}

}  // namespace
}  // namespace parlour::figures

int main(int count, char** arguments) {
    try {
        if (const auto lines = parlour::figures::measure({arguments + 1, arguments + count})) {
            std::cout << *lines;
            return 0;
        }
        std::cerr << "Usage: review_figures calibration GAME OPTIONS SEED GAMES LEVEL\n"
                     "       review_figures agreement GAME OPTIONS SEED POSITIONS LEAST_MOVES "
                     "MOST_MOVES\n";
    } catch (const std::exception& error) {
        std::cerr << "review_figures: " << error.what() << '\n';
    }
    return 2;
}
