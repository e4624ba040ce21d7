#pragma once

#include "core/text.h"
#include "engines/channel.h"
#include "table/engine.h"

namespace parlour::engines {

/// The seat that an engine has been given.
struct Engagement {
    Record blank;  ///< The game before its first step. It holds secrets, which no driver sends.
    Seat seat = 0;
};

/// Speaks one protocol to one run of a program. Its constructor opens the conversation.
/// Everything but take_leave() throws Error if the program fails.
class Driver {
public:
    virtual ~Driver() = default;

    /// False if the program cannot be brought to this position, as after undo. It is then
    /// restarted.
    [[nodiscard]] virtual bool can_reach(const Question& question) const = 0;
    /// An action, or `resign`.
    [[nodiscard]] virtual std::string ask(const Question& question) = 0;
    /// `end` is null if the game is not over.
    virtual void take_leave(const Question* end) = 0;
};

/// For an answer that the protocol does not allow there.
[[noreturn]] inline void fail_on_answer(std::string_view answer, std::string_view command) {
    constexpr int longest_quoted = 200;
    throw Error(say("it answered '{0}' to {1}", printable(answer, longest_quoted), quote(command)));
}

}  // namespace parlour::engines
