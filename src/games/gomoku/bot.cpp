#include "games/gomoku/bot.h"

#include <algorithm>

#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/root_search.h"

namespace parlour::gomoku {
namespace {

/// How well one level plays.
struct Skill {
    Style style;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    /// The chance, in percent, of playing on impulse, with no thought for the reply.
    int oversight = 0;
};

constexpr std::array<Skill, highest_level> ladder{{
    {.style = {.depth = 1, .breadth = 12, .noise = 1500, .hunts_fours = false}, .oversight = 75},
    {.style = {.depth = 1, .breadth = 12, .noise = 1100, .hunts_fours = false}, .oversight = 8},
    {.style = {.depth = 1, .breadth = 12, .noise = 200, .hunts_fours = false}},
    {.style = {.depth = 3, .noise = 80}},
    {.style = {.noise = 30}, .nodes = 2'000},
    {.style = {.noise = 3}},
}};

// By Shape. A beginner stays near the other side's stones, but sees no more danger in three than in
// two. Blocking a four is not so far above other moves that it cannot be missed in an attack.
constexpr std::array<int, shape_count> eager_extending{0, 0, 0, 5, 12, 14, 30, 30, 55, 10'000};
constexpr std::array<int, shape_count> careless_blocking{0, 0, 0, 4, 9, 6, 13, 6, 8, 95};
constexpr int points_noticed = 8;
constexpr int fickleness = 100;

/// What a beginner would play who is busy with their own plans.
Point impulse(const SearchBoard& board, RatedPoints points, Random& random) {
    // Of points that appeal alike, those that the network prefers look the more natural.
    std::ranges::stable_sort(points, std::greater(), &RatedPoint::rating);
    std::vector<search::Rated<Point>> noticed;
    for (const auto [point, rating] : points) {
        int appeal = 0;
        for (int line = 0; line < line_count; ++line) {
            const auto shape = [&](Seat seat) {
                return static_cast<int>(board.pattern(seat, point, line).shape);
            };
            appeal += eager_extending[shape(board.mover())];
            appeal += careless_blocking[shape(board.waiting())];
        }
        noticed.push_back({point, appeal});
    }
    std::ranges::stable_sort(noticed, std::greater(), &search::Rated<Point>::value);
    noticed.resize(std::min<std::size_t>(noticed.size(), points_noticed));
    for (auto& rated : noticed) rated.value += random.between(0, fickleness);
    return std::ranges::max(noticed, {}, &search::Rated<Point>::value).move;
}

Cell first_stone(Size size, Random& random) {
    const Cell middle{size.width / 2, size.height / 2};
    return middle + Cell{random.between(-1, 1), random.between(-1, 1)};
}

}  // namespace

SharedTable& Computer::table_for(const Thinking& thinking) {
    constexpr std::size_t least_bytes = 128 << 10;
    // Room for what several searches store, since each builds on the last.
    constexpr std::size_t bytes_per_millisecond = 96 << 10;
    const Budget& budget = thinking.budget();
    // The lower levels start afresh, so that the same position and seed give the same move.
    if (thinking.level() < highest_level) {
        table_ = std::make_shared<SharedTable>(std::min(least_bytes, budget.memory));
        return *table_;
    }
    const std::size_t milliseconds = std::min<std::size_t>(budget.time.count(), budget.memory);
    const std::size_t wanted = std::min(
        budget.memory, least_bytes + bytes_per_millisecond * milliseconds * thinking.threads());
    if (!table_ || table_->bytes() <= wanted / 2 || table_->bytes() > budget.memory) {
        table_.reset();
        table_ = std::make_shared<SharedTable>(wanted);
    }
    return *table_;
}

std::string Computer::operator()(const Observation& seen, Thinking& thinking) {
    const auto& position = seen.as<Position>();
    const Size size = position.board().size();
    const Skill& skill = ladder.at(thinking.level() - lowest_level);
    const Network& network = built_in_network();
    SearchBoard board(position);
    if (board.near().empty()) {
        thinking.report_outlook(0);
        return point_name(first_stone(size, thinking.random()));
    }
    if (thinking.random().percent(skill.oversight)) {
        Evaluator evaluator(board, network);
        thinking.report_outlook(search::outlook_of(evaluator.evaluate()));
        const Point point = impulse(board, evaluator.rate(board.near()), thinking.random());
        return point_name(size.cell(point));
    }
    thinking.limit_nodes(skill.nodes);
    const auto [point, value] =
        best_move(board, network, table_for(thinking), thinking, skill.style);
    thinking.report_outlook(search::outlook_of(value));
    return point_name(size.cell(point));
}

}  // namespace parlour::gomoku
