#include "engines/native/native_driver.h"

#include <algorithm>

#include "engines/native/messages.h"
#include "table/move_text.h"

namespace parlour::engines {
namespace {

using nlohmann::json;

class NativeDriver final : public Driver {
public:
    NativeDriver(Channel& talk, const Engagement& engagement)
        : talk_(talk), game_(*engagement.blank.game), first_(engagement.blank) {
        const json answer = exchange(start_message(engagement, first_.state()), "protocol");
        if (answer["protocol"] != protocol_version) {
            throw Error(say("it speaks version {0} of the protocol, and Parlour version {1}",
                            quote(line_of(answer["protocol"])), protocol_version));
        }
    }

    /// A bot is never told of an undo. It hears of a new game instead.
    [[nodiscard]] bool can_reach(const Question& question) const override {
        const auto [told, step] = std::ranges::mismatch(told_, question.steps);
        const bool run_has_grown = told != told_.end() && told + 1 == told_.end() &&
                                   step != question.steps.end() && step->repeat > told->repeat;
        // Its answer may be all that was undone.
        const bool asked_again = question.action_count == actions_told_ && !question.seen.outcome &&
                                 game_.pace != Pace::real_time;
        return question.action_count >= actions_told_ && !asked_again &&
               (told == told_.end() || run_has_grown);
    }

    std::string ask(const Question& question) override {
        const json answer = exchange(message_for(question), "action");
        std::string action =
            lower_case(trimmed(JsonReader(answer, say("its answer")).text("action")));
        // The table forgives a late input in real time, so it would let any nonsense pass.
        if (game_.pace == Pace::real_time && action != resign_word &&
            std::ranges::count(question.legal.value(), action) == 0) {
            throw Error(illegal_answer(action, say("it is not among the legal actions")));
        }
        return action;
    }

    void take_leave(const Question* end) override {
        if (end != nullptr && can_reach(*end)) talk_.send(line_of(message_for(*end)));
    }

private:
    json message_for(const Question& question) {
        std::vector<Step> news(std::ranges::mismatch(told_, question.steps).in2,
                               question.steps.end());
        if (told_.size() + news.size() > question.steps.size())
            news.front().repeat -= told_.back().repeat;
        told_ = question.steps;
        actions_told_ = question.action_count;
        return position_message(question, first_.state(), news);
    }

    /// The answer is an object that has this key.
    json exchange(const json& message, const char* key) {
        const std::string type = message["type"];
        talk_.send(line_of(message));
        talk_.call_it(type);
        std::string line;
        while (trimmed(line).empty()) line = talk_.receive();
        json answer;
        try {
            answer = parse_json(line);
        } catch (const Error&) {
            fail_on_answer(line, type);
        }
        if (!answer.is_object() || !answer.contains(key)) fail_on_answer(line, type);
        return answer;
    }

    Channel& talk_;
    const GameModel& game_;
    Standing first_;
    std::vector<Step> told_;
    int actions_told_ = 0;
};

}  // namespace

std::unique_ptr<Driver> native_driver(Channel& talk, const Engagement& engagement) {
    return std::make_unique<NativeDriver>(talk, engagement);
}

}  // namespace parlour::engines
