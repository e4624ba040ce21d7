#include "games/dots_and_boxes/engine/web.h"

#include <algorithm>
#include <bitset>

namespace parlour::dots_and_boxes {
namespace {

constexpr auto unheeded = [](String /*string*/) {};

}  // namespace

std::optional<String> free_box(const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (!run.is_choice()) return run.first;
    }
    if (runs.size() < 2) return std::nullopt;
    return std::ranges::max(runs, {}, &Run::price_of_control).first;
}

Web::Web(const Position& position, const std::vector<Line>& open_lines) {
    const Size boxes{position.dots().width - 1, position.dots().height - 1};
    const Coin ground = boxes.area();
    const auto coin_at = [&](Cell spot) {
        return position.spots().contains(spot) ? boxes.index({spot.x / 2, spot.y / 2}) : ground;
    };
    coins_.resize(ground + 1);
    coins_[ground].ties = most_lines;  // So many that it never comes free, or joins a chain.
    for (const Line line : open_lines) {
        const auto [one, other] = line.beside();
        strings_.push_back({{coin_at(one), coin_at(other)}});
        mend(string_count() - 1);
    }
}

int Web::coins_left() const {
    const auto is_tied = [](const Knot& coin) { return coin.ties > 0; };
    return static_cast<int>(std::count_if(coins_.begin(), coins_.end() - 1, is_tied));
}

std::vector<String> Web::safe_strings() const {
    std::vector<String> safe;
    for (String string = 0; string < string_count(); ++string) {
        if (is_safe(string)) safe.push_back(string);
    }
    return safe;
}

bool Web::has_safe_string() const {
    for (String string = 0; string < string_count(); ++string) {
        if (is_safe(string)) return true;
    }
    return false;
}

int Web::cut(String string) {
    strings_[string].cut = true;
    --strings_left_;
    int freed = 0;
    for (const Coin coin : ends(string)) {
        coins_[coin].strings ^= string;
        if (--coins_[coin].ties == 0) ++freed;
    }
    return freed;
}

void Web::mend(String string) {
    strings_[string].cut = false;
    ++strings_left_;
    for (const Coin coin : ends(string)) {
        coins_[coin].strings ^= string;
        ++coins_[coin].ties;
    }
}

template <class Visit>
Web::Walk Web::walk(String start, Coin towards, Visit visit) const {
    Walk way{start, towards};
    while (coins_[way.end].ties == 2 && !way.came_round) {
        ++way.coins;
        way.last ^= coins_[way.end].strings;
        way.end = other_end(way.last, way.end);
        way.came_round = way.last == start;
        visit(way.last);
    }
    return way;
}

Run Web::run_from(Coin coin) const {
    const String first = coins_[coin].strings;
    const Walk way = walk(first, other_end(first, coin), unheeded);
    const bool closed = coins_[way.end].ties == 1;
    return {first, way.last, way.coins + (closed ? 2 : 1), closed};
}

std::vector<Run> Web::runs() const {
    std::vector<Run> found;
    for (Coin coin = 0; coin < std::ssize(coins_); ++coin) {
        if (!last_tie(coin)) continue;
        const Run run = run_from(coin);
        const auto is_reverse = [&run](const Run& other) { return other.first == run.last; };
        if (std::ranges::none_of(found, is_reverse)) found.push_back(run);
    }
    return found;
}

String Web::double_deal(const Run& run) const {
    const auto [one, other] = ends(run.first);
    return run.first ^ coins_[last_tie(one) ? other : one].strings;
}

template <class Visit>
Chain Web::trace_chain(String string, Visit visit) const {
    const Walk back = walk(string, ends(string)[0], visit);
    if (back.came_round) return {string, back.coins, true};
    const Walk on = walk(string, ends(string)[1], visit);
    Chain chain{back.last, back.coins + on.coins, false};
    if (chain.boxes == 2) chain.opening ^= coins_[other_end(back.last, back.end)].strings;
    if (back.end == on.end && coins_[on.end].ties == 3) {
        // Both ends meet at a fork, which falls with them and takes its third arm along.
        const String arm = coins_[on.end].strings ^ back.last ^ on.last;
        chain.boxes += 1 + walk(arm, other_end(arm, on.end), unheeded).coins;
    }
    return chain;
}

Chain Web::chain_through(String string) const {
    return trace_chain(string, unheeded);
}

void Web::list_chains(Chains& chains) const {
    std::bitset<most_lines> listed;
    chains.clear();
    for (String string = 0; string < string_count(); ++string) {
        if (is_cut(string) || listed[string] || is_safe(string)) continue;
        chains.push_back(trace_chain(string, [&listed](String link) { listed[link] = true; }));
    }
}

}  // namespace parlour::dots_and_boxes
