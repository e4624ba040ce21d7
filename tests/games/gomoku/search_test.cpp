
#include <gmock/gmock.h>

#include "games/gomoku/engine/evaluator.h"
#include "games/gomoku/engine/fours.h"
#include "games/gomoku/engine/root_search.h"
#include "positions.h"

namespace parlour::test {
namespace {

using gomoku::Point;
using gomoku::Position;
using gomoku::SearchBoard;

Position after(Position position, Seat seat, Cell point) {
    position.play(seat, point);
    return position;
}

std::vector<Cell> points_with(const SearchBoard& board, Size size, Seat seat,
                              gomoku::Threat least) {
    std::vector<Cell> points;
    for (const Point point : board.fours(seat)) {
        if (board.threat(seat, point) >= least) points.push_back(size.cell(point));
    }
    return points;
}

/// By the plain rules, the points where the seat would then have this many to win on.
std::vector<Cell> points_making(const Position& position, Seat seat, std::size_t wins) {
    std::vector<Cell> points = position.legal_actions(seat);
    std::erase_if(points, [&](Cell point) {
        return winning_points(after(position, seat, point), seat).size() < wins;
    });
    return points;
}

/// Those that are small enough for the plain rules to look ahead, and where no five is open.
void for_calm_positions(const std::function<void(const Position&, SearchBoard&)>& visit) {
    for_gomoku_positions([&](const History& game) {
        const Position position = gomoku_position(game);
        if (position.board().size().width > 9) return;
        if (!winning_points(position, 0).empty() || !winning_points(position, 1).empty()) return;
        SearchBoard board(position);
        visit(position, board);
    });
}

TEST(GomokuSearch, ItsBoardSeesTheSameWinsAsTheRules) {
    int wins = 0;
    for_gomoku_positions([&](const History& game) {
        const Position position = gomoku_position(game);
        const SearchBoard board(position);
        for (const Seat seat : {0, 1}) {
            const auto seen =
                points_with(board, position.board().size(), seat, gomoku::threat::five);
            ASSERT_EQ(seen, winning_points(position, seat));
            ASSERT_EQ(board.count(seat, SearchBoard::five), std::ssize(seen));
            wins += static_cast<int>(seen.size());
        }
    });
    EXPECT_GT(wins, 100);
}

TEST(GomokuSearch, ItsBoardSeesTheSameFoursAndForksAsTheRules) {
    int forks = 0;
    for_calm_positions([&](const Position& position, const SearchBoard& board) {
        const Size size = position.board().size();
        const Seat seat = board.mover();
        ASSERT_EQ(points_with(board, size, seat, gomoku::threat::four),
                  points_making(position, seat, 1));
        ASSERT_EQ(points_with(board, size, seat, gomoku::threat::fork),
                  points_making(position, seat, 2));
        forks += board.count(seat, SearchBoard::fork);
    });
    EXPECT_GT(forks, 20);
}

TEST(GomokuSearch, AgainstAForkItsMovesAreThoseThatStopItOrMakeAFour) {
    int tested = 0;
    for_calm_positions([&](const Position& position, SearchBoard& board) {
        if (!board.is_pressed()) return;
        ++tested;
        const gomoku::PointSet moves = board.moves();
        for (const Cell cell : position.legal_actions(board.mover())) {
            const Point point = position.board().size().index(cell);
            board.make(point);
            const bool helps =
                board.is_forced() || board.count(board.mover(), SearchBoard::fork) == 0;
            board.unmake();
            ASSERT_EQ(moves.contains(point), helps) << gomoku::point_name(cell);
        }
    });
    EXPECT_GT(tested, 20);
}

TEST(GomokuSearch, MakingAndTakingBackMovesLeavesWhatAFreshStartGives) {
    const auto summary = [](const SearchBoard& board, gomoku::Evaluator& evaluator) {
        std::vector<int> numbers{evaluator.evaluate(), board.result().value_or(1)};
        for (const auto [point, rating] : evaluator.rate(board.near())) {
            numbers.insert(numbers.end(),
                           {point, rating, board.threat(0, point), board.threat(1, point)});
        }
        return std::pair(board.hash(), numbers);
    };
    Random random(2);
    for_calm_positions([&](const Position& position, SearchBoard& board) {
        gomoku::Evaluator evaluator(board, gomoku::built_in_network());
        const auto before = summary(board, evaluator);
        Position later = position;
        for (int ply = 0; ply < 2 && later.legal_actions(0).size() > 1; ++ply) {
            const Cell cell = random.pick(later.legal_actions(0));
            later.play(board.mover(), cell);
            board.make(position.board().size().index(cell));
        }
        const SearchBoard fresh(later);
        gomoku::Evaluator fresh_evaluator(fresh, gomoku::built_in_network());
        ASSERT_EQ(summary(board, evaluator), summary(fresh, fresh_evaluator));
        while (board.ply() > 0) {
            evaluator.retreat();
            board.unmake();
        }
        ASSERT_EQ(summary(board, evaluator), before);
    });
}

/// Whether the mover wins within `plies` by the plain rules, starting at `point`, with only fours.
bool wins_by_fours(const Position& position, Cell point, int plies) {
    const Seat seat = position.to_move().first();
    if (position.win_at(seat, point)) return true;
    const Position attacked = after(position, seat, point);
    const auto threats = winning_points(attacked, seat);
    if (plies < 3 || threats.empty() || !winning_points(attacked, opponent(seat)).empty()) {
        return false;
    }
    const Position blocked = after(attacked, opponent(seat), threats.front());
    if (plies >= 7 && threats.size() == 1 && SearchBoard(blocked).result() == search::win - 5) {
        return true;
    }
    return std::ranges::any_of(blocked.legal_actions(seat),
                               [&](Cell next) { return wins_by_fours(blocked, next, plies - 2); });
}

TEST(GomokuSearch, EachWinByFoursHoldsUnderThePlainRules) {
    Random random(3);
    int wins = 0;
    for (int game = 0; game < 80; ++game) {
        Position position(9, game % 4 < 2 ? Edges::closed : Edges::joined, game % 2 == 0);
        for (SearchBoard board(position); !board.result() && !board.is_forced();) {
            Thinking thinking(highest_level, 1, {}, frozen_clock());
            if (const auto win = gomoku::win_by_fours(board, thinking)) {
                ++wins;
                EXPECT_TRUE(wins_by_fours(position, position.board().size().cell(win->move),
                                          search::win - win->value));
            }
            const Cell cell = position.random_action(board.mover(), random);
            position.play(board.mover(), cell);
            board.play(position.board().size().index(cell));
        }
    }
    EXPECT_GT(wins, 10);
}

TEST(GomokuSearch, OneThreadOrSeveralProveAWinByThrees) {
    // Black's triangle wins against any defence, though it has no four to start with.
    const Position position =
        gomoku_position(played("gomoku", "size=15 five=or-more", "h8 a1 h9 a15 i8 o1"));
    for (const int threads : {1, 3}) {
        SearchBoard board(position);
        gomoku::SharedTable table(1 << 20);
        Thinking thinking(highest_level, 1, {.threads = threads, .run_at_once = test::run_at_once},
                          frozen_clock());
        thinking.limit_nodes(300'000);
        EXPECT_GT(gomoku::best_move(board, gomoku::built_in_network(), table, thinking).value,
                  search::max_estimate);
    }
}

}  // namespace
}  // namespace parlour::test
