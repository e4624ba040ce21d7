#include "engines/gomocup/gomocup_driver.h"

#include <limits>

#include <fmt/core.h>

#include "engines/gomocup/syntax.h"
#include "engines/transcript.h"
#include "games/gomoku/rules.h"
#include "store/system.h"

namespace parlour::engines {
namespace {

/// Rapfi drops a command that comes within 50 ms of its move.
constexpr Duration rest_after_move{60};

/// Some engines need the stones in the order of play, so those that were set up take turns too.
std::vector<Move> stones_in_order(const Transcript& game) {
    const std::array set_up{cells_of(game.rows, 0), cells_of(game.rows, 1)};
    std::vector<Move> stones;
    for (std::size_t index = 0; index < std::max(set_up[0].size(), set_up[1].size()); ++index) {
        for (const Seat seat : {0, 1}) {
            if (index >= set_up[seat].size()) continue;
            stones.push_back({seat, gomoku::point_name(set_up[seat][index])});
        }
    }
    stones.insert(stones.end(), game.moves.begin(), game.moves.end());
    return stones;
}

std::string coordinates_of(const Move& stone) {
    return coordinates(gomoku::Position::parse(stone.text));
}

class GomocupDriver final : public Driver {
public:
    GomocupDriver(Channel& talk, const Engagement& engagement)
        : talk_(talk), engagement_(engagement), size_(options().integer("size")) {
        talk_.end_lines_with("\r\n");
        const std::string start = "START " + std::to_string(size_);
        talk_.send(start);
        const std::string answer = receive(start);
        if (keyword_and_rest(answer).first != "OK") fail_on_answer(answer, start);
        const auto& limit = engagement.blank.time_limit;
        inform("rule", options().word("five") == "exact" ? 1 : 0);
        inform("timeout_match", limit && limit->periods == 0 ? limit->main.count() : 0);
        inform("max_memory", static_cast<std::int64_t>(Budget{}.memory));
    }

    [[nodiscard]] bool can_reach(const Question& question) const override {
        return is_reply(stones_of(question));
    }

    std::string ask(const Question& question) override {
        const std::vector<Move> stones = stones_of(question);
        const auto& left = question.time_left;
        rest();
        inform("timeout_turn", question.time.count());
        inform("time_left", left ? (left->main + left->periods * left->period).count()
                                 : std::numeric_limits<std::int32_t>::max());
        std::string move = receive_move(send_position(stones));
        known_ = stones;
        known_.push_back({engagement_.seat, move});
        moved_at_ = clock_();
        return move;
    }

    void take_leave(const Question* /*end*/) override {
        rest();
        talk_.send("END");
    }

private:
    [[nodiscard]] const Options& options() const { return engagement_.blank.start.options; }

    [[nodiscard]] std::vector<Move> stones_of(const Question& question) const {
        return stones_in_order(transcript_of(engagement_.blank, question.steps));
    }

    /// Whether these are the stones that the engine knows, and one more of its opponent's.
    [[nodiscard]] bool is_reply(const std::vector<Move>& stones) const {
        return stones.size() == known_.size() + 1 && stones.back().seat != engagement_.seat &&
               std::equal(known_.begin(), known_.end(), stones.begin());
    }

    /// Returns the command's name.
    std::string send_position(const std::vector<Move>& stones) {
        if (stones.empty() || is_reply(stones)) {
            std::string command =
                stones.empty() ? "BEGIN" : "TURN " + coordinates_of(stones.back());
            talk_.send(command);
            return command;
        }
        talk_.send("BOARD");
        for (const Move& stone : stones) {
            talk_.send(coordinates_of(stone) + (stone.seat == engagement_.seat ? ",1" : ",2"));
        }
        talk_.send("DONE");
        return "BOARD";
    }

    std::string receive_move(const std::string& command) {
        std::string answer = receive(command);
        if (const auto [keyword, point] = keyword_and_rest(answer); keyword == "SUGGEST") {
            talk_.send("PLAY " + point);
            answer = receive(command);
        }
        const std::vector<int> numbers = comma_numbers(answer, 2);
        if (numbers.empty()) fail_on_answer(answer, command);
        const Cell point{numbers[0], numbers[1]};
        if (!Size{size_, size_}.contains(point)) {
            throw Error(illegal_answer(answer, say("it is off the board")));
        }
        return gomoku::point_name(point);
    }

    /// The next line that is an answer. Beside MESSAGE and DEBUG, engines print words of their own.
    std::string receive(const std::string& command) {
        while (true) {
            std::string line = talk_.receive();
            const std::string keyword = keyword_and_rest(line).first;
            if (keyword.starts_with("ERROR") || keyword == "UNKNOWN") fail_on_answer(line, command);
            if (keyword == "OK" || keyword == "SUGGEST" || !comma_numbers(line, 2).empty())
                return line;
        }
    }

    void inform(std::string_view key, std::int64_t value) {
        talk_.send(fmt::format("INFO {} {}", key, value));
    }
    void rest() {
        if (moved_at_) talk_.linger(*moved_at_ + rest_after_move - clock_());
    }

    Channel& talk_;
    const Engagement& engagement_;
    int size_;
    Clock clock_ = steady_clock();
    std::vector<Move> known_;
    std::optional<Duration> moved_at_;
};

}  // namespace

std::unique_ptr<Driver> gomocup_driver(Channel& talk, const Engagement& engagement) {
    return std::make_unique<GomocupDriver>(talk, engagement);
}

}  // namespace parlour::engines
