#include "api/api.h"

#include <random>

#include "formats/game_json.h"
#include "formats/sight_json.h"
#include "games/catalog.h"
#include "table/computer_seat.h"

namespace parlour::api {
namespace {

Record record_for(std::string_view id, const Setup& setup) {
    const GameModel& game = find_game(id).model;
    Settings settings;
    for (const auto& [name, value] : setup.options) settings.push_back({name, value});
    return new_record(game, game.options.resolve(settings, setup.preset),
                      setup.seed ? *setup.seed : std::random_device()());
}

std::vector<int> numbers_of(SeatSet seats) {
    std::vector<int> numbers = seats.list();
    for (int& number : numbers) ++number;
    return numbers;
}

Duration steady_time() {
    return std::chrono::duration_cast<Duration>(
        std::chrono::steady_clock::now().time_since_epoch());
}

}  // namespace

std::vector<GameInfo> games() {
    std::vector<GameInfo> all;
    for (const auto& game : catalog()) {
        const OptionSchema& schema = game.model.options;
        GameInfo info{.id = std::string(game.model.id), .name = english(game.model.name)};
        for (const Preset& preset : schema.presets) info.presets.emplace_back(preset.name);
        const auto usual = schema.resolve();
        for (const auto& [name, value] : usual.settings()) info.options[name] = value;
        all.push_back(std::move(info));
    }
    return all;
}

/// It keeps no record, so that a copy costs no more late in a game than early.
struct Game::Internal {
    explicit Internal(const Record& record)
        : model(record.game),
          seed(record.start.seed),
          seats(record.start.seat_count),
          now(record) {}

    [[nodiscard]] Seat seat_numbered(int number) const {
        if (number < 1 || number > seats) throw Error(say("there is no seat {0}", number));
        return number - 1;
    }

    const GameModel* model;
    Seed seed;
    int seats;
    Standing now;
};

Game::Game(std::string_view id, const Setup& setup)
    : internal_(std::make_unique<Internal>(record_for(id, setup))) {}

Game::Game(const Game& other) : internal_(std::make_unique<Internal>(*other.internal_)) {}

Game& Game::operator=(const Game& other) {
    if (this != &other) internal_ = std::make_unique<Internal>(*other.internal_);
    return *this;
}

Game::~Game() = default;

int Game::seats() const {
    return internal_->seats;
}

std::vector<int> Game::to_move() const {
    return numbers_of(internal_->now.to_move());
}

bool Game::over() const {
    return internal_->now.over();
}

void Game::act(int seat, std::string_view action) {
    Standing& now = internal_->now;
    now.take({.seat = internal_->seat_numbered(seat), .text = std::string(action)});
    if (!now.over() && now.action_count() >= most_actions) {
        now.take({.kind = Step::Kind::length_cap});
    }
}

Observation Game::observe(std::optional<int> seat) const {
    const State& state = internal_->now.state();
    const auto seen = internal_->now.observe(seat ? internal_->seat_numbered(*seat) : spectator);
    TextBoard board = seen.sight->text_board();

    Observation result{.to_move = numbers_of(seen.to_move),
                       .legal = std::vector<std::string>{},
                       .board = std::move(board.rows),
                       .scores = seen.scores};
    if (seen.viewer_to_move()) result.legal = state.legal_actions(*seen.viewer);
    for (const Message& note : board.notes) result.notes.push_back(english(note));
    if (state.keeps_secrets()) result.sight = line_of(write_sight(state, seen));
    if (seen.outcome) result.winners = numbers_of(seen.outcome->winners);
    return result;
}

std::string Game::ask_bot(int seat, int level, std::chrono::milliseconds time) const {
    const Standing& now = internal_->now;
    const Seat asked = internal_->seat_numbered(seat);
    if (now.over()) throw Error(say("the game is over"));
    if (!now.to_move().contains(asked)) throw Error(say("it is not seat {0}'s turn", seat));
    if (level < lowest_level || level > highest_level) {
        throw Error(say("the level must be from {0} to {1}", lowest_level, highest_level));
    }
    if (time < Duration(1) || time > std::chrono::hours(24)) {
        throw Error(say("the time must be from a millisecond to a day"));
    }

    const int decision = now.action_count() - now.state().sealed_count();
    Thinking thinking(level, decision_seed(internal_->seed, asked, decision), {.time = time},
                      steady_time);
    const Bot bot = internal_->model->bot;  // A copy, since a bot may remember things.
    return bot(now.observe(asked), thinking);
}

}  // namespace parlour::api
