#include "engines/outside_engine.h"

#include <mutex>

#include "engines/gomocup/gomocup_driver.h"
#include "engines/gtp/gtp_driver.h"
#include "engines/native/native_driver.h"
#include "engines/process/command.h"
#include "engines/process/conversation.h"

namespace parlour::engines {
namespace {

/// For a program to save its work, and end by itself.
constexpr Duration time_to_leave{1000};
/// The same in mid-game, where a person may be waiting.
constexpr Duration time_to_leave_at_once{100};

/// Keeps a program running from one question to the next, and starts it again after any trouble.
class OutsideEngine final : public Engine {
public:
    OutsideEngine(Engagement engagement, Terms terms)
        : engagement_(std::move(engagement)), terms_(std::move(terms)) {}
    OutsideEngine(const OutsideEngine&) = delete;
    OutsideEngine& operator=(const OutsideEngine&) = delete;
    ~OutsideEngine() override { dismiss(nullptr, time_to_leave_at_once, {}); }

    std::string answer(const Question& question, const std::stop_token& stop) override {
        const std::scoped_lock lock(mutex_);
        if (driver_ && !driver_->can_reach(question)) dismiss(nullptr, time_to_leave_at_once, stop);
        try {
            if (!talk_) start_program();
            talk_->set_patience(time_allowed(question) + terms_.grace, stop);
            if (!driver_) driver_ = make_driver();
            return driver_->ask(question);
        } catch (...) {
            drop();
            throw;
        }
    }

    void hear_result(const Question& end, const std::stop_token& stop) override {
        const std::scoped_lock lock(mutex_);
        dismiss(&end, time_to_leave, stop);
    }

private:
    [[nodiscard]] const Player& player() const {
        return engagement_.blank.players[engagement_.seat];
    }

    /// Under a clock an engine plans its own time, and the table sees to it if that runs out.
    [[nodiscard]] static Duration time_allowed(const Question& question) {
        const auto& left = question.time_left;
        return left ? left->main + left->periods * left->period : question.time;
    }

    void start_program() {
        const Record& game = engagement_.blank;
        check_protocol(player().program.protocol, *game.game, game.start.options);
        const auto log = [this](char mark, std::string_view line) {
            terms_.log((player().name + ' ' + mark + ' ').append(line));
        };
        talk_.emplace(player().program.command, terms_.log ? log : Log{});
    }

    [[nodiscard]] std::unique_ptr<Driver> make_driver() {
        switch (player().program.protocol) {
            case Protocol::gtp: return gtp_driver(*talk_, engagement_);
            case Protocol::gomocup: return gomocup_driver(*talk_, engagement_);
            case Protocol::parlour: break;
        }
        return native_driver(*talk_, engagement_);
    }

    void dismiss(const Question* end, Duration time, const std::stop_token& stop) {
        if (!driver_) return;
        talk_->set_patience(time, stop);
        driver_->take_leave(end);
        talk_->hang_up(time);
        drop();
    }

    void drop() {
        driver_.reset();
        talk_.reset();
    }

    Engagement engagement_;
    Terms terms_;
    std::mutex mutex_;  // A question that was cancelled may still be ending when the next comes.
    std::optional<Conversation> talk_;
    std::unique_ptr<Driver> driver_;
};

}  // namespace

EngineMaker engine_maker(Terms terms) {
    return [terms = std::move(terms)](const Record& record, Seat seat) {
        return std::make_shared<OutsideEngine>(Engagement{restarted(record), seat}, terms);
    };
}

bool serves(Protocol protocol, const GameModel& game) {
    switch (protocol) {
        case Protocol::gtp: return game.id == "go" || game.id == "reversi";
        case Protocol::gomocup: return game.id == "gomoku";
        case Protocol::parlour: break;
    }
    return true;
}

void check_protocol(Protocol protocol, const GameModel& game, const Options& options) {
    if (!serves(protocol, game)) {
        throw Error(protocol == Protocol::gtp
                        ? say("GTP is for go and reversi, not {0}", game.id)
                        : say("the Gomocup protocol is for gomoku, not {0}", game.id));
    }
    if (protocol == Protocol::gomocup && options.flag("wrap")) {
        throw Error(say("the Gomocup protocol has no lines that run across the edges"));
    }
    if (protocol == Protocol::gtp && game.id == "go" &&
        options.word("captured-points") == "closed") {
        throw Error(say("GTP has no rule that closes captured points"));
    }
}

void check_engines(const Record& record) {
    for (const Player& player : record.players) {
        if (player.kind != Player::Kind::engine) continue;
        try {
            check_protocol(player.program.protocol, *record.game, record.start.options);
            std::ignore = find_program(split_command(player.program.command).front());
        } catch (const Error& error) {
            throw Error(
                say("the engine {0} cannot play: {1}", quote(player.name), error.message()));
        }
    }
}

std::string try_out(const Program& program, const GameModel& game, const std::stop_token& stop) {
    // The one game that every Gomocup engine must know.
    const Settings settings =
        program.protocol == Protocol::gomocup ? parse_settings("size=20 five=or-more") : Settings{};
    Record record = new_record(game, game.options.resolve(settings), 1);
    record.players.front() = {.kind = Player::Kind::engine, .program = program};
    History history(record);
    std::string action =
        engine_maker()(record, 0)->answer(question_for(history, 0, Budget{}.time), stop);
    try {
        history.take({.text = action});
    } catch (const Error& error) {
        throw Error(illegal_answer(action, error.message()));
    }
    return action;
}

}  // namespace parlour::engines
