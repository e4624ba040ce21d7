#include "search/thinking.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

namespace parlour {

Thinking::Thinking(int level, Seed seed, Budget budget, Clock clock, std::stop_token stop)
    : level_(level),
      random_(seed),
      budget_(budget),
      clock_(std::move(clock)),
      stop_(std::move(stop)),
      started_(clock_()) {}

int Thinking::threads() const {
    return level_ == highest_level && budget_.run_at_once != nullptr ? budget_.threads : 1;
}

void Thinking::together(const std::function<void(Thinking&, int)>& work) {
    if (threads() == 1) {
        work(*this, 0);
        return;
    }
    std::stop_source helpers_stop;
    std::vector<std::uint64_t> helpers_nodes(threads());
    const Seed seed = random_.next();
    budget_.run_at_once(threads(), [&](int number) {
        if (number == 0) {
            // Stops the helpers on an exception too.
            const auto stop = [](std::stop_source* source) { source->request_stop(); };
            const std::unique_ptr<std::stop_source, decltype(stop)> at_exit(&helpers_stop);
            work(*this, 0);
            return;
        }
        Thinking own(level_, derive_seed(seed, number), budget_, clock_, helpers_stop.get_token());
        own.started_ = started_;
        work(own, number);
        helpers_nodes[number] = own.nodes_;
    });
    nodes_ += std::reduce(helpers_nodes.begin(), helpers_nodes.end());
}

void Thinking::look_up() {
    constexpr std::uint64_t most_between_looks = 256;
    constexpr std::uint64_t fewest_between_looks = 8;
    constexpr Duration long_search{250};
    // A long search has a large table, and each of its first nodes may wait a millisecond for the
    // system to clear a huge page of it.
    const bool is_long = level_ == highest_level && budget_.time > long_search / threads();
    next_look_ =
        nodes_ + (is_long ? std::clamp(nodes_ / 8, fewest_between_looks, most_between_looks)
                          : most_between_looks);
    interrupted_ = stop_.stop_requested() || elapsed() >= budget_.time;
    if (watcher_) watcher_(*this);
}

}  // namespace parlour
