#pragma once

#include <functional>
#include <stop_token>

#include "core/text.h"
#include "engines/channel.h"
#include "engines/process/child.h"
#include "engines/process/line_buffer.h"

namespace parlour::engines {

/// Gets each line of a conversation, marked `>` to the program, `<` from it, or `!` on its
/// standard error.
using Log = std::function<void(char mark, std::string_view line)>;

/// Lines to and from a program that cannot be trusted to answer, to stop, or to read.
class Conversation final : public Channel {
public:
    /// A program may write this much after one command.
    static constexpr std::size_t longest_answer = 4 << 20;

    /// Starts the program. Throws Error.
    Conversation(std::string_view command, Log log);

    /// How long each command may go unanswered from now on, and what cuts the wait short.
    void set_patience(Duration patience, std::stop_token stop);

    /// What the program does not take yet goes out during receive().
    void send(std::string_view line) override;
    void end_lines_with(std::string_view line_end) override { line_end_ = line_end; }
    void call_it(std::string_view name) override { last_command_ = quote(name); }
    [[nodiscard]] std::string receive() override;
    void linger(Duration time) override;
    /// Closes the program's input, and gives it so long to end by itself.
    void hang_up(Duration time);

private:
    /// Moves what bytes it can in each direction, after a short wait for any. False if none came.
    bool exchange(Duration most);
    void write_some();
    void read_errors();
    [[noreturn]] void fail_as_ended();

    Clock clock_;
    Log log_;
    Pipe input_;  // Its reading end stays open, so that writing cannot raise SIGPIPE.
    Pipe output_;
    Pipe errors_;
    Child child_;
    Duration patience_{};
    std::stop_token stop_;
    Duration sent_at_{};
    std::string line_end_ = "\n";
    std::string unsent_;
    std::string last_command_;
    LineBuffer lines_;
    std::size_t bytes_since_command_ = 0;
    LineBuffer error_lines_;
    std::string last_error_;
};

}  // namespace parlour::engines
