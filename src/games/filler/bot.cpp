#include "games/filler/bot.h"

#include "games/filler/search_board.h"
#include "search/levels.h"

namespace parlour::filler {
namespace {

using search::Rated;
using search::Value;

constexpr int counting_level = 3;
/// For each level below that: the chance, in percent, that it takes any colour that gains a cell.
constexpr std::array carelessness{75, 32};

/// For each level above it.
constexpr std::array<search::Skill, 3> skills{{
    {.depths = {1, 1}, .nodes = 100, .noise = 220},
    {.depths = {1, 2}, .nodes = 1'500, .noise = 100, .log2_table_entries = 10},
    {.depths = {1}, .noise = 1, .log2_table_entries = 17},
}};

Hue any_gain(const SearchBoard& board, Random& random) {
    auto hues = board.moves();
    const auto gaining = std::ranges::count_if(hues, [&](Hue hue) { return board.gain(hue) > 0; });
    if (gaining > 0) hues.truncate(static_cast<int>(gaining));
    return random.pick(hues);
}

/// The colour that takes the most cells or, of those that take nearly as many, the one that leaves
/// the next seat least.
Hue most_cells(SearchBoard& board, Thinking& thinking) {
    const auto hues = board.moves();
    const int most = board.gain(hues[0]);
    const int enough = most - std::max(most > 1 ? 1 : 0, most / 8);
    std::vector<Rated<Hue>> choices;
    for (const Hue hue : hues) {
        const int gain = board.gain(hue);
        if (gain < enough) break;
        thinking.spend();
        const auto undo = board.make(hue);
        choices.push_back({hue, gain - board.gain(board.moves()[0])});
        board.unmake(hue, undo);
    }
    return std::ranges::max(choices, {}, &Rated<Hue>::value).move;
}

Hue most_territory(SearchBoard& board, Thinking& thinking) {
    const search::Skill& skill = skills.at(thinking.level() - counting_level - 1);
    std::vector<Rated<Hue>> candidates;
    for (const Hue hue : board.moves()) {
        // A search sees no harm in putting off a sure gain, so it must be told not to dawdle.
        candidates.push_back({hue, board.gain(hue) > 0 ? skill.noise + 1 : 0});
    }
    search::add_noise(candidates, skill.noise, thinking.random());
    // A level sees as far on a large board as on a small one.
    if (thinking.level() < highest_level) thinking.limit_nodes(skill.nodes * board.node_cost());
    return search::best_line(board, thinking, skill.log2_table_entries, candidates, skill.depths)
        .move;
}

/// Takes the rivals to share equally what the mover will not get in this round.
double outlook(const Position& position, const SearchBoard& board) {
    const Seat own = position.to_move().first();
    const auto banked = [&](Seat seat) { return position.score_of(seat) - board.cells_of(seat); };
    int cells = position.board().unowned_cells();
    int best_banked = 0;
    for (const Seat seat : position.playing().list()) {
        cells += board.cells_of(seat);
        if (seat != own) best_banked = std::max(best_banked, banked(seat));
    }
    const double share = (cells + 1.0 * board.evaluate() / SearchBoard::cell_value) / 2;
    const double lead =
        banked(own) + share - best_banked - (cells - share) / (position.playing().size() - 1);
    const double clear_lead = 0.1 * cells;
    return lead / (std::abs(lead) + clear_lead);
}

Hue choose_hue(SearchBoard& board, Thinking& thinking) {
    const int level = thinking.level();
    if (level < counting_level) {
        const bool careless = thinking.random().percent(carelessness.at(level - lowest_level));
        return careless ? any_gain(board, thinking.random()) : board.moves()[0];
    }
    // Once all is walled off, the rest is only gathering in, and nobody should wait for that.
    const bool searches = level > counting_level && board.contested();
    return searches ? most_territory(board, thinking) : most_cells(board, thinking);
}

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    SearchBoard board(position);
    thinking.report_outlook(outlook(position, board));
    return Position::notation(choose_hue(board, thinking));
}

}  // namespace parlour::filler
