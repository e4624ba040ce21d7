#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Parlour's games for other programs. This is the only public header: it installs as
/// <parlour/api.h>, and a program that uses it works with every later release.
///
/// Seats count from 1, and actions are text, as on the command line. Bad input throws a
/// std::runtime_error that names the cause, and changes nothing.
namespace parlour::api {

/// Values by option name, as `--set` takes them: {{"size", "9"}}.
using Options = std::map<std::string, std::string>;

struct GameInfo {
    std::string id;
    std::string name;
    std::vector<std::string> presets;
    Options options;  ///< Every option, with its default.
};

[[nodiscard]] std::vector<GameInfo> games();

struct Setup {
    std::string preset{};
    Options options{};                    ///< They override the preset.
    std::optional<std::uint64_t> seed{};  ///< A random one if none is given.
};

/// All that one seat, or a spectator, may know.
struct Observation {
    std::vector<int> to_move;  ///< Ascending. It is empty exactly when the game is over.
    /// The seat's actions, if it is to move. Missing in games where the list would be huge.
    std::optional<std::vector<std::string>> legal;
    std::vector<std::string> board;  ///< Top row first, one character a cell.
    std::vector<std::string> notes;  ///< What the rows cannot show, in English.
    std::string sight;               ///< JSON in a game with secrets or chance, or else empty.
    std::vector<double> scores;      ///< The first seat's comes first.
    std::vector<int> winners;        ///< Empty for a draw, a lost solo game, or one that goes on.
};

/// One game in progress. A copy plays on by itself. Any number of threads may call the const
/// functions at once.
class Game {
public:
    explicit Game(std::string_view id, const Setup& setup = {});
    Game(const Game& other);
    Game& operator=(const Game& other);
    ~Game();

    [[nodiscard]] int seats() const;
    [[nodiscard]] std::vector<int> to_move() const;
    [[nodiscard]] bool over() const;

    /// Plays for a seat in to_move(). In real time, the action `tick` moves the clock on.
    void act(int seat, std::string_view action);

    /// With no seat, as a spectator.
    [[nodiscard]] Observation observe(std::optional<int> seat = {}) const;

    /// What the computer would play for a seat in to_move(), on this thread and knowing only what
    /// that seat may. Level 6 uses all of `time`; levels 1 to 5 stop earlier, and so repeat.
    [[nodiscard]] std::string ask_bot(
        int seat, int level, std::chrono::milliseconds time = std::chrono::seconds(1)) const;

private:
    struct Internal;
    std::unique_ptr<Internal> internal_;
};

}  // namespace parlour::api
