#include "games/go/reckoning.h"

#include "core/error.h"
#include "core/text.h"
#include "games/common/goban/notation.h"

namespace parlour::go {
namespace {

constexpr std::string_view no_dead_groups = "none";

}  // namespace

Reckoning::Reckoning(const goban::Stones& stones, std::string_view proposal, Seat first)
    : mover_(first), proposed_(stones.size()), dead_(stones.size()) {
    if (proposal == no_dead_groups) return;
    for (const std::string_view word : words(proposal)) {
        const auto stone = goban::parse_point(word, stones.size());
        if (!stone || stones[*stone] == Mark::none) {
            throw Error(say("{0} is proposed as dead, but is no stone", quote(word)));
        }
        if (!dead_.contains(*stone)) toggle(stones, *stone);
    }
    proposed_ = dead_;
}

void Reckoning::toggle(const goban::Stones& stones, Cell stone) {
    const bool revives = dead_.contains(stone);
    for (const Cell point : goban::block_at(stones, stone).points) {
        if (revives) {
            dead_.erase(point);
        } else {
            dead_.insert(point);
        }
    }
    accepted_ = {};
}

void Reckoning::accept() {
    accepted_.insert(mover_);
    mover_ = opponent(mover_);
}

std::string proposal_text(const goban::Stones& stones, const CellSet& dead) {
    std::vector<Cell> named;
    for (const goban::Block& group : goban::groups_of(stones)) {
        if (dead.contains(group.points.front())) named.push_back(group.points.front());
    }
    return named.empty() ? std::string(no_dead_groups) : goban::point_names(named, stones.size());
}

}  // namespace parlour::go
