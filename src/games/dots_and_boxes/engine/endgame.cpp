#include "games/dots_and_boxes/engine/endgame.h"

namespace parlour::dots_and_boxes {
namespace {

void remove(Web& web, const Chain& chain) {
    web.cut(chain.opening);
    for (Web::Coin coin : web.ends(chain.opening)) {
        while (const auto string = web.last_tie(coin)) {
            web.cut(*string);
            coin = web.other_end(*string, coin);
        }
    }
}

/// The chains as they will be when their time comes: taking one may join two others at a fork.
void take_apart(Web& web, Chains& pieces) {
    constexpr auto later = [](const Chain& one, const Chain& other) {
        return one.rank() > other.rank();
    };
    Chains waiting;
    web.list_chains(waiting);
    std::ranges::make_heap(waiting, later);
    while (!waiting.empty()) {
        std::ranges::pop_heap(waiting, later);
        const Chain listed = waiting[waiting.size() - 1];
        waiting.truncate(waiting.size() - 1);
        if (web.is_cut(listed.opening)) continue;
        const Chain chain = web.chain_through(listed.opening);
        if (later(chain, listed)) {
            waiting.push_back(chain);
            std::ranges::push_heap(waiting, later);
        } else {
            remove(web, chain);
            pieces.push_back(chain);
        }
    }
}

}  // namespace

int play_out_chains(Web& web) {
    Chains pieces;
    take_apart(web, pieces);
    std::ranges::sort(pieces, std::greater{}, &Chain::rank);
    int margin = 0;  // For whoever must give the next piece away, working back from the last.
    for (const Chain& piece : pieces) {
        const int taking_all = piece.boxes + margin;
        const int keeping_control = piece.boxes - (piece.is_loop ? 8 : 4) - margin;
        margin = -(piece.is_long() ? std::max(taking_all, keeping_control) : taking_all);
    }
    return margin;
}

}  // namespace parlour::dots_and_boxes
