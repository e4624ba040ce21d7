#include "engines/process/conversation.h"

#include <algorithm>
#include <array>

#include <poll.h>
#include <unistd.h>

#include "core/error.h"
#include "core/text.h"
#include "engines/process/command.h"
#include "store/system.h"

namespace parlour::engines {
namespace {

/// How soon a stop, or the program's end, is noticed.
constexpr Duration glance{10};
constexpr int longest_quoted_error = 200;

/// Closes `source` at its end.
std::string read_some(Descriptor& source) {
    std::array<char, 1 << 16> bytes;
    const auto count = read(source.number(), bytes.data(), bytes.size());
    if (count == 0) source.close();
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

Conversation::Conversation(std::string_view command, Log log)
    : clock_(steady_clock()),
      log_(std::move(log)),
      child_(split_command(command), input_.reading, output_.writing, errors_.writing) {
    output_.writing.close();
    errors_.writing.close();
    input_.writing.stop_blocking();
}

void Conversation::set_patience(Duration patience, std::stop_token stop) {
    patience_ = patience;
    stop_ = std::move(stop);
}

void Conversation::send(std::string_view line) {
    if (log_) log_('>', line);
    last_command_ = quote(line);
    unsent_.append(line).append(line_end_);
    sent_at_ = clock_();
    bytes_since_command_ = lines_.size();
    write_some();
}

std::string Conversation::receive() {
    while (true) {
        if (auto line = lines_.take()) {
            if (log_) log_('<', *line);
            return std::move(*line);
        }
        if (stop_.stop_requested()) throw Error(say("it was stopped"));
        if (bytes_since_command_ > longest_answer) {
            throw Error(say("it wrote more than {0} MiB in answer to {1}", longest_answer >> 20,
                            last_command_));
        }
        if (clock_() - sent_at_ > patience_) {
            throw Error(say("it gave no answer to {0} within {1} s", last_command_,
                            hundredths_text(static_cast<int>(patience_.count() / 10))));
        }
        if (!output_.reading.is_open()) fail_as_ended();
        // Something that it started may hold its output open.
        if (!exchange(glance) && child_.ending() && !exchange({})) fail_as_ended();
    }
}

void Conversation::fail_as_ended() {
    constexpr Duration time_to_exit{500};
    linger(time_to_exit);
    exchange({});
    const Message ending = child_.ending().value_or(say("it closed its output"));
    throw Error(last_error_.empty() ? ending : say("{0}, and last said: {1}", ending, last_error_));
}

void Conversation::linger(Duration time) {
    constexpr Duration brief_glance{1};
    const Duration until = clock_() + time;
    while (clock_() < until && !stop_.stop_requested() && !child_.ending()) exchange(brief_glance);
}

void Conversation::hang_up(Duration time) {
    input_.writing.close();
    linger(time);
}

bool Conversation::exchange(Duration most) {
    const bool flooded = bytes_since_command_ > longest_answer;
    std::array<pollfd, 3> streams{{{unsent_.empty() ? -1 : input_.writing.number(), POLLOUT},
                                   {flooded ? -1 : output_.reading.number(), POLLIN},
                                   {errors_.reading.number(), POLLIN}}};
    poll(streams.data(), streams.size(), static_cast<int>(most.count()));
    const auto& [input, output, errors] = streams;
    if (input.revents != 0) write_some();
    if (errors.revents != 0) read_errors();
    if (output.revents == 0) return false;
    const std::string bytes = read_some(output_.reading);
    bytes_since_command_ += bytes.size();
    lines_.add(bytes);
    return true;
}

void Conversation::write_some() {
    const auto count = write(input_.writing.number(), unsent_.data(), unsent_.size());
    if (count > 0) unsent_.erase(0, count);
}

/// Engines chatter there, so it is read without limit, and only the last line is kept.
void Conversation::read_errors() {
    error_lines_.add(read_some(errors_.reading));
    if (!errors_.reading.is_open() || error_lines_.size() > longest_answer) error_lines_.add("\n");
    while (const auto line = error_lines_.take()) {
        if (trimmed(*line).empty()) continue;
        if (log_) log_('!', *line);
        last_error_ = printable(trimmed(*line), longest_quoted_error);
    }
}

}  // namespace parlour::engines
