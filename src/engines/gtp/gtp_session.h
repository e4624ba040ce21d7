#pragma once

#include <map>

#include "engines/brain.h"
#include "engines/gtp/gtp_board.h"
#include "engines/gtp/gtp_clock.h"

namespace parlour::engines {

/// The words after a command's name. Each getter throws GTP's "syntax error".
class GtpArguments {
public:
    explicit GtpArguments(std::vector<std::string> words) : words_(std::move(words)) {}

    [[nodiscard]] int count() const { return static_cast<int>(words_.size()); }
    [[nodiscard]] const std::string& as_typed(int index) const;
    [[nodiscard]] std::string word(int index) const;
    [[nodiscard]] int number(int index) const;
    /// A number that may have a sign and decimals.
    [[nodiscard]] double real(int index) const;
    [[nodiscard]] Duration seconds(int index) const;
    [[nodiscard]] Seat colour(int index) const;

private:
    std::vector<std::string> words_;
};

/// Throws the Error that a controller expects for arguments that make no sense.
[[noreturn]] void fail_on_syntax();

/// All that Parlour keeps as a GTP engine.
struct GtpSession {
    const Calling& calling;
    Brain brain{calling};
    GtpBoard board{*calling.game, calling.options};
    std::array<GtpClock, 2> clocks;
    std::array<GtpClock, 2> clocks_at_start;
};

/// Returns the response, or throws an Error whose text is GTP's message for the failure.
using GtpCommand = std::string (*)(GtpSession& session, const GtpArguments& arguments);
using GtpCommands = std::map<std::string, GtpCommand>;

/// For any game; and the further ones for each of the two.
[[nodiscard]] GtpCommands playing_commands();
[[nodiscard]] GtpCommands go_commands();
[[nodiscard]] GtpCommands reversi_commands();

}  // namespace parlour::engines
