#include <limits>
#include <ostream>

#include "engines/command_reader.h"
#include "engines/native/messages.h"
#include "engines/serve.h"
#include "table/move_text.h"

namespace parlour::engines {
namespace {

using nlohmann::json;

/// A message that throws Error changes nothing.
class NativeSession {
public:
    explicit NativeSession(const Calling& calling) : calling_(calling) {}

    /// Null if the message has no answer.
    json obey(const JsonReader& message) {
        if (message.text("type") == "start") return start(message);
        return message.text("type") == "turn" ? take_turn(message) : json();
    }

private:
    json start(const JsonReader& message) {
        std::ignore = message.integer("protocol", protocol_version, any_number);
        Engagement engagement = read_start(message);
        if (engagement.blank.game->id != calling_.game->id) {
            throw Error(say("this engine plays {0}, not {1}", calling_.game->id,
                            engagement.blank.game->id));
        }
        now_ = Standing(engagement.blank);
        engagement_ = std::move(engagement);
        brain_.new_game();
        return {{"protocol", protocol_version}};
    }

    json take_turn(const JsonReader& message) {
        if (!now_) throw Error(say("start must come first"));
        Standing next = *now_;
        const Observation seen =
            next.state().keeps_secrets()
                ? read_observation(message, next.state(), engagement_.blank.start.seat_count,
                                   engagement_.seat)
                : after_steps(message, next);
        if (!seen.viewer_to_move())
            throw Error(say("it is not seat {0}'s turn", engagement_.seat + 1));
        std::optional<Duration> time;
        if (message.has("time_ms"))
            time =
                Duration(message.long_integer("time_ms", 0, Duration(TimeLimit::longest).count()));
        const Brain::Decision decision = brain_.decide(seen, time);
        now_ = std::move(next);
        return {{"action", decision.concedes ? std::string(resign_word) : decision.action}};
    }

    Observation after_steps(const JsonReader& message, Standing& standing) const {
        for (const json& step : message.array("steps")) {
            standing.retake(
                read_heard_step({step, say("a step")}, engagement_.blank.start.seat_count));
        }
        return standing.observe(engagement_.seat);
    }

    const Calling& calling_;
    Brain brain_{calling_};
    Engagement engagement_;
    std::optional<Standing> now_;  // In a game with secrets, it stays at the start.
};

}  // namespace

void serve_native(const Calling& calling, std::istream& in, std::ostream& out) {
    NativeSession session(calling);
    while (out) {
        json answer;
        try {
            const auto line = read_command(in);
            if (!line) return;
            if (trimmed(*line).empty()) continue;
            answer = session.obey({parse_json(*line), say("the message")});
        } catch (const Error& error) {
            answer = {{"error", error.what()}};
        }
        if (!answer.is_null()) out << line_of(answer) << '\n' << std::flush;
    }
}

}  // namespace parlour::engines
