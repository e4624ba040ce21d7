#pragma once

#include <QSocketNotifier>

#include "cli/console.h"
#include "engines/process/line_buffer.h"
#include "net/shared_table.h"

namespace parlour::cli {

/// Tells a network game in the terminal, and takes what the people at it type. Unlike a game at one
/// machine, it never blocks on input.
class SharedGame {
public:
    /// With `typed` false a computer has this machine's seat, and no input is read. `wake` asks
    /// for another advance().
    SharedGame(net::SharedTable& table, const Console& console, bool typed,
               std::function<void()> wake);

    /// Tells what is new, and obeys what has been typed. Not from within one of the table's events.
    /// `awaits_host` holds further moves back.
    void advance(bool awaits_host = false);
    /// Whether somebody has quit, or the input has run out when a move was needed.
    [[nodiscard]] bool is_left() const { return left_; }

private:
    void read_input();
    void tell_news();
    void show(Viewer viewer) const;
    [[nodiscard]] std::optional<Seat> seat_to_move() const;
    [[nodiscard]] bool needs_answer() const;
    void obey(const std::string& line);

    net::SharedTable& table_;
    const Console& console_;
    bool typed_;
    std::function<void()> wake_;
    std::optional<QSocketNotifier> notifier_;
    engines::LineBuffer buffer_;
    bool input_ended_ = false;
    bool left_ = false;

    std::vector<ListedMove> told_moves_;
    Message told_wait_;
    bool board_is_news_ = true;
};

}  // namespace parlour::cli
