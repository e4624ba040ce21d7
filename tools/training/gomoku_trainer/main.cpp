// Makes gomoku's network from games against itself, and balanced openings for matches.
#include <cstring>
#include <filesystem>
#include <iostream>

#include "core/text.h"
#include "gomoku_trainer/learner.h"
#include "store/files.h"

namespace parlour::gomoku {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(Usage:
  gomoku_trainer learn WEIGHTS GAMES_FILE ROUNDS GAMES NODES EPOCHS
      Each round plays GAMES games at NODES a move, adds them to GAMES_FILE, and fits WEIGHTS to the
      newer games there. Files that do not exist are started afresh.
  gomoku_trainer openings COUNT NODES SEED
      Prints openings for 15 by 15 freestyle that a search of NODES finds even.
)";

/// Older games than this share of them came from a much weaker player.
constexpr double share_of_games_used = 0.75;

template <class T>
std::vector<T> read_array(const fs::path& path) {
    if (!fs::exists(path)) return {};
    const std::string bytes = read_file(path, std::size_t{1} << 30);
    if (bytes.size() % sizeof(T) != 0) throw Error(say("{0} has the wrong size", path.string()));
    std::vector<T> items(bytes.size() / sizeof(T));
    std::memcpy(items.data(), bytes.data(), bytes.size());
    return items;
}

template <class T>
void write_array(const fs::path& path, const std::vector<T>& items) {
    write_file(path, {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)});
}

std::span<const Note> newer_games(std::span<const Note> notes) {
    auto count = static_cast<std::size_t>(static_cast<double>(notes.size()) * share_of_games_used);
    while (count < notes.size() && notes.last(count).front().move != no_point) ++count;
    return notes.last(count);
}

struct Round {
    int games;
    int nodes;
    int epochs;
};

void train(const fs::path& weights_file, const fs::path& games_file, Round round) {
    std::vector<Note> notes = read_array<Note>(games_file);
    Random random(notes.size());
    std::vector<Network> network = read_array<Network>(weights_file);
    if (network.empty()) network.push_back(untrained_network(random));

    SelfPlayer player(network.front(), round.nodes, random.next());
    for (int game = 0; game < round.games; ++game) {
        std::ranges::copy(player.play_game(), std::back_inserter(notes));
    }
    write_array(games_file, notes);

    std::vector<Lesson> lessons = lessons_from(newer_games(notes));
    const Loss loss = learn(network.front(), lessons, round.epochs, random);
    write_array(weights_file, network);
    std::cerr << lessons.size() << " positions, value loss " << loss.value << ", move loss "
              << loss.move << '\n';
}

void print_openings(int count, int nodes, Seed seed) {
    SelfPlayer player(built_in_network(), nodes, seed);
    for (int opening = 0; opening < count; ++opening) {
        std::string line;
        for (const Point point : player.balanced_opening()) {
            line += (line.empty() ? "" : " ") + point_name(training_size.cell(point));
        }
        std::cout << line << '\n';
    }
}

int run(const std::vector<std::string>& words) {
    const auto number = [&](int place) {
        const auto value = parse_integer(words[place]);
        if (!value || *value < 1) throw Error(say("{0} is not a positive number", words[place]));
        return static_cast<int>(*value);
    };
    if (words.size() == 7 && words[0] == "learn") {
        for (int round = 0; round < number(3); ++round) {
            train(words[1], words[2], {number(4), number(5), number(6)});
        }
    } else if (words.size() == 4 && words[0] == "openings") {
        print_openings(number(1), number(2), number(3));
    } else {
        std::cerr << usage;
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace parlour::gomoku

int main(int count, char** words) {
    try {
        return parlour::gomoku::run({words + 1, words + count});
    } catch (const std::exception& error) {
        std::cerr << "gomoku_trainer: " << error.what() << '\n';
        return 1;
    }
}
