#include "search/thinking.h"

namespace parlour {

Thinking::Thinking(int level, Seed seed, Budget budget, Clock clock, std::stop_token stop)
    : level_(level),
      random_(seed),
      budget_(budget),
      clock_(std::move(clock)),
      stop_(std::move(stop)),
      started_(clock_()) {}

void Thinking::look_up() {
    constexpr std::uint64_t nodes_between_looks = 256;
    next_look_ = nodes_ + nodes_between_looks;
    interrupted_ = stop_.stop_requested() || elapsed() >= budget_.time;
}

}  // namespace parlour
