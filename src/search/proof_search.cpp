#include "search/proof_search.h"

#include <memory>

namespace parlour::search {

void ProofSearch::enter(Key key, int goal) {
    claims_->add(key);
    path_.push_back({key, goal});
}

bool ProofSearch::leave() {
    claims_->remove(path_.back().key);
    path_.pop_back();
    if (return_to_ != std::ssize(path_)) return false;
    return_to_ = nowhere;
    return true;
}

void ProofSearch::look_up() {
    if (!go_on_(batch)) return_to_ = outside;
    for (int step = 0; step < std::ssize(path_) && step < return_to_; ++step) {
        if (table_.find(path_[step].key).settle(path_[step].goal)) return_to_ = step;
    }
}

std::optional<Finding> ask(const std::function<Finding(ProofSearch&)>& explore, ProofTable& table,
                           Thinking& thinking, Duration deadline) {
    const auto claims = thinking.threads() > 1 ? std::make_unique<Claims>() : nullptr;
    std::optional<Finding> answer;
    std::atomic<bool> is_answered = false;
    // A search also stops when the table must grow. The next one soon finds its way back.
    while (!answer && thinking.spend() && thinking.elapsed() < deadline) {
        const std::uint64_t nodes_before = thinking.nodes();
        const std::uint64_t share = table.room() / thinking.threads();
        thinking.together([&](Thinking& own, int number) {
            std::uint64_t nodes = 0;
            ProofSearch search(table, claims.get(), [&](std::uint64_t more) {
                nodes += more;
                return own.spend(more) && !is_answered && nodes <= share &&
                       (number != 0 || own.elapsed() < deadline);
            });
            const Finding finding = explore(search);
            if (!search.is_giving_up() && !is_answered.exchange(true)) answer = finding;
            own.spend(search.nodes_untold());
        });
        table.account_for(thinking.nodes() - nodes_before, thinking);
    }
    return answer;
}

}  // namespace parlour::search
