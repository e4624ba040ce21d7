#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

#include "core/message.h"
#include "core/random.h"
#include "core/time.h"

namespace parlour {

inline constexpr int lowest_level = 1;
inline constexpr int highest_level = 6;

/// Calls `work` with each number below `count`, all at once, and waits for them. Number 0 runs on
/// the caller's thread. The first exception is thrown again when all have ended.
using RunAtOnce = void (*)(int count, const std::function<void(int)>& work);

/// What one decision may cost.
struct Budget {
    /// The top level uses all of it. Lower levels stop at a count of nodes, and so play the same on
    /// every machine unless this cuts them short.
    Duration time{1000};
    int threads = 1;
    /// In bytes, for all of a search's tables and trees together.
    std::size_t memory = std::size_t{256} << 20;
    /// The front end supplies it. Without it there is one thread, whatever `threads` says.
    RunAtOnce run_at_once = nullptr;
};

/// One decision in progress: the bot's level, its own dice, and the meter on its work.
class Thinking {
public:
    Thinking(int level, Seed seed, Budget budget, Clock clock, std::stop_token stop = {});

    [[nodiscard]] int level() const { return level_; }
    [[nodiscard]] Random& random() { return random_; }
    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] Duration elapsed() const { return clock_() - started_; }

    void limit_nodes(std::uint64_t most) { node_limit_ = most; }

    /// Counts work, and says whether to go on. Cheap enough for an inner loop, where a node should
    /// stand for a few microseconds at most: the clock is read once in 256 of them.
    bool spend(std::uint64_t nodes = 1) {
        nodes_ += nodes;
        if (nodes_ >= next_look_) look_up();
        return !exhausted();
    }
    [[nodiscard]] bool exhausted() const { return interrupted_ || nodes_ >= node_limit_; }

    /// One below the top level, so that the lower levels repeat.
    [[nodiscard]] int threads() const;
    /// Runs `work` on threads() threads, numbered from 0. Number 0 gets this object. Each other
    /// gets one of its own, which is stopped when number 0 returns, and whose nodes count here.
    void together(const std::function<void(Thinking& own, int number)>& work);

    /// `watcher` is called on this object's thread whenever it reads the clock.
    void watch(std::function<void(const Thinking&)> watcher) { watcher_ = std::move(watcher); }
    /// A phrase for someone who waits for a long search: "the score is from 2 to 10".
    void report_progress(Message progress) { progress_ = std::move(progress); }
    [[nodiscard]] const Message& progress() const { return progress_; }

    /// How the bot thinks that it stands, from -1 (lost) through 0 (even) to 1 (won). Its seat
    /// answers an offer of a draw by the latest report.
    void report_outlook(double outlook) { outlook_ = outlook; }
    [[nodiscard]] std::optional<double> outlook() const { return outlook_; }
    /// Has a table resign for the bot, in place of playing the action that it still must give.
    void concede() { concedes_ = true; }
    [[nodiscard]] bool concedes() const { return concedes_; }

private:
    void look_up();

    int level_;
    Random random_;
    Budget budget_;
    Clock clock_;
    std::stop_token stop_;
    Duration started_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_look_ = 0;
    std::uint64_t node_limit_ = std::numeric_limits<std::uint64_t>::max();
    bool interrupted_ = false;
    std::optional<double> outlook_;
    bool concedes_ = false;
    std::function<void(const Thinking&)> watcher_;
    Message progress_;
};

}  // namespace parlour
