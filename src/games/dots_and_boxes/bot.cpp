#include "games/dots_and_boxes/bot.h"

#include <bit>
#include <span>

#include "games/dots_and_boxes/engine/search_board.h"
#include "games/dots_and_boxes/engine/solver.h"
#include "search/best_line.h"

namespace parlour::dots_and_boxes {
namespace {

/// The lower levels take every box that they see, as most people do.
struct Greed {
    int overlooks;  ///< The chance, in percent, of not seeing a box that can be taken.
    int careless;   ///< The same, of drawing a line without a look at what it gives away.
    bool counts;    ///< Whether it finds the shortest chain when it must give one away.
};
constexpr std::array<Greed, 3> greedy_levels{{{15, 45, false}, {0, 4, false}, {0, 0, true}}};

/// The upper levels know about control, and search.
struct Foresight {
    int turns;
    std::uint64_t nodes;
    int log2_table_entries;
};
constexpr std::array<Foresight, 3> searching_levels{{
    {1, 20'000, 8},
    {search::max_plies, 4'000, 13},
    {search::max_plies, std::numeric_limits<std::uint64_t>::max(), 19},
}};

/// With more lines left than this, the end is out of reach, and waiting for it gains nothing.
constexpr int most_lines_to_solve = 100;
constexpr int turns_beyond_safe_lines = 2;

String greedy_choice(const Web& web, const Greed& greed, Random& random) {
    const std::vector<Run> runs = web.runs();
    if (!runs.empty() && !random.percent(greed.overlooks)) return runs.front().first;
    if (!random.percent(greed.careless)) {
        if (const auto safe = web.safe_strings(); !safe.empty()) return random.pick(safe);
    }
    if (!greed.counts) return random.below(web.string_count());
    Chains chains;
    web.list_chains(chains);
    random.shuffle(chains);
    return std::ranges::min(chains, {}, &Chain::boxes).opening;
}

/// A proof among this many choices takes about a millisecond. Each further choice doubles that, and
/// so does each such number of lines in long chains.
constexpr int choices_proved_at_once = 15;
constexpr int lines_per_doubling = 25;
/// The share of the time that a proof may take, in percent.
constexpr int proving_share = 60;

std::optional<String> perfect_choice(const Web& web, int lead, Thinking& thinking) {
    const Duration time = thinking.budget().time * proving_share / 100;
    const int doublings = static_cast<int>(std::bit_width<std::uint64_t>(time.count()));
    const int reach = choices_proved_at_once + doublings - web.strings_left() / lines_per_doubling;
    if (choices_in(web) > std::min(reach, most_choices)) return std::nullopt;
    const auto proof = prove(web, lead, thinking, time);
    if (!proof) return std::nullopt;
    thinking.report_outlook(std::clamp(proof->margin, -1, 1));
    return proof->string;
}

String searched_choice(const Web& web, int lead, const Foresight& foresight, Thinking& thinking) {
    const std::vector<Run> runs = web.runs();
    if (const auto box = free_box(runs)) return *box;
    if (thinking.level() == highest_level) {
        if (const auto string = perfect_choice(web, lead, thinking)) return *string;
    }
    const std::vector<String> safe = web.safe_strings();
    const int safe_count = static_cast<int>(safe.size());
    if (safe_count > SearchBoard::most_safe_moves) {
        return runs.empty() ? thinking.random().pick(safe) : runs.front().first;
    }

    // A board counts its work on the thinking that it was made with, so each thread makes its own.
    const auto board_for = [&](Thinking& own, int /*number*/) {
        return SearchBoard(web, lead, own);
    };
    std::vector<search::Rated<SearchBoard::Move>> candidates;
    for (const auto move : board_for(thinking, 0).moves()) candidates.push_back({move, 0});
    if (candidates.size() == 1) return candidates.front().move;
    if (runs.empty()) {
        std::span safe_ones(candidates.data(), safe.size());
        thinking.random().shuffle(safe_ones);
    }
    const int useful_turns = web.strings_left() <= most_lines_to_solve
                                 ? web.strings_left()
                                 : safe_count + turns_beyond_safe_lines;
    thinking.limit_nodes(foresight.nodes);
    const auto line =
        search::best_line_on(board_for, thinking, foresight.log2_table_entries, candidates,
                             {.sure = 1, .most = std::min(foresight.turns, useful_turns)});
    thinking.report_outlook(search::outlook_of(line.value));
    return line.move;
}

}  // namespace

std::string choose_line(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Seat seat = *seen.viewer;
    const std::vector<Line> lines = position.legal_actions(seat);
    const Web web(position, lines);
    const int lead = position.boxes_of(seat) - position.boxes_of(opponent(seat));

    const std::size_t rung = thinking.level() - lowest_level;
    const bool greedy = rung < greedy_levels.size();
    // In the middle of taking a chain, a searching level stands by its last search's outlook.
    if (greedy || web.runs().empty()) {
        thinking.report_outlook(1.0 * lead / (std::abs(lead) + position.dots().width));
    }
    const String string =
        greedy
            ? greedy_choice(web, greedy_levels[rung], thinking.random())
            : searched_choice(web, lead, searching_levels[rung - greedy_levels.size()], thinking);
    return Position::notation(lines[string]);
}

}  // namespace parlour::dots_and_boxes
