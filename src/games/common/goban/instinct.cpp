#include "games/common/goban/instinct.h"

#include "games/common/goban/ladders.h"
#include "games/common/goban/shapes.h"

namespace parlour::goban {
namespace {

/// Each is added to a move's chance of winning.
namespace worth {
constexpr float capture = 0.28F;
constexpr float capture_of_doomed = 0.08F;
constexpr float rescue = 0.28F;
constexpr float futile_flight = -0.25F;
constexpr float catching = 0.2F;
constexpr float defence = 0.16F;
constexpr float atari = 0.05F;
constexpr float double_atari = 0.2F;
constexpr float each_stone = 0.03F;
constexpr float self_atari = -0.25F;
constexpr float into_ladder = -0.15F;
constexpr float vital_point = 0.15F;
constexpr float shape = 0.08F;
constexpr float empty_triangle = -0.04F;
constexpr float first_line = -0.05F;
constexpr float open_corner = 0.1F;
/// By the distance from the last move, where a diagonal step is 3 and a straight one 2.
constexpr std::array nearness{0.F, 0.F, 0.09F, 0.09F, 0.07F, 0.06F, 0.03F, 0.02F};
/// On open ground, by the line from the edge.
constexpr std::array lines_of_large_board{-0.3F, -0.15F, 0.09F, 0.09F};
constexpr std::array lines_of_small_board{-0.3F, -0.12F, 0.05F, 0.07F};
}  // namespace worth

constexpr int smallest_large_board = 11;

using Urges = std::array<float, spot_count>;

void urge(Urges& urges, const Spots& moves, float worth) {
    for (const Spot move : moves) urges[move] += worth;
}

/// What the chains that are short of liberties call for.
class Fights {
public:
    explicit Fights(const Chains& board) : board_(board), after_pass_(board) {
        after_pass_.play(nowhere);
        for (const Cell point : board.size()) {
            const Spot stone = spot_of(point);
            if (board.head(stone) != stone) continue;
            const int liberties = board.liberties(stone);
            if (liberties != 1 && liberties != 2) continue;
            const float size =
                worth::each_stone * static_cast<float>(std::min(board.length(stone), 8));
            if (board.at(stone) == board.mover()) {
                defend(stone, size);
            } else {
                attack(stone, size);
            }
        }
    }

    [[nodiscard]] const Urges& urges() const { return urges_; }

private:
    void defend(Spot stone, float size) {
        if (board_.liberties(stone) == 1) {
            const Spots moves = escapes(board_, stone);
            urge(urges_, moves, worth::rescue + size);
            if (moves.empty()) urges_[board_.last_liberty(stone)] += worth::futile_flight;
        } else if (!ladders(after_pass_, stone).empty()) {
            urge(urges_, escapes(board_, stone), worth::defence + size);
        }
    }

    void attack(Spot stone, float size) {
        if (board_.liberties(stone) == 1) {
            const bool doomed = escapes(after_pass_, stone).empty();
            urges_[board_.last_liberty(stone)] +=
                (doomed ? worth::capture_of_doomed : worth::capture) + size;
            return;
        }
        const Spots chases = ladders(board_, stone);
        const Spots traps = nets(board_, stone);
        const bool doomed = !chases.empty() && escapes(after_pass_, stone).empty();
        const float catching = (doomed ? 0 : worth::catching) + size;
        urge(urges_, chases, catching);
        urge(urges_, traps, catching);
        for (const Spot move : two_liberties(board_, stone)) {
            if (is_self_atari(board_, move)) continue;
            urges_[move] += ataris_[move]++ > 0 ? worth::double_atari : worth::atari;
        }
    }

    const Chains& board_;
    Chains after_pass_;
    Urges urges_{};
    std::array<std::uint8_t, spot_count> ataris_{};
};

bool is_open_ground(const Chains& board, Spot move) {
    const auto is_clear = [&](int step) { return board.at(move + step) >= vacant; };
    return std::ranges::all_of(surroundings, is_clear) && std::ranges::all_of(sides, [&](int side) {
               return board.at(move + side) == rim || is_clear(2 * side);
           });
}

bool makes_empty_triangle(const Chains& board, Spot move) {
    for (std::size_t turn = 0; turn < sides.size(); ++turn) {
        const int one = sides[turn];
        const int other = sides[(turn + 1) % sides.size()];
        int own = 0;
        int free = 0;
        for (const int step : {one, other, one + other}) {
            own += board.at(move + step) == board.mover() ? 1 : 0;
            free += board.at(move + step) == vacant ? 1 : 0;
        }
        if (own == 2 && free == 1) return true;
    }
    return false;
}

float worth_of_place(const Chains& board, Spot move) {
    const Cell point = cell_of(move);
    const int side = board.size().width;
    const auto [line, cross_line] =
        std::minmax({std::min(point.x, side - 1 - point.x), std::min(point.y, side - 1 - point.y)});
    if (!is_open_ground(board, move)) return line == 0 ? worth::first_line : 0;
    if (side < smallest_large_board) return worth::lines_of_small_board[std::min(line, 3)];
    if (line > 3) return 0;
    const bool in_corner = line >= 2 && cross_line == 3;
    return worth::lines_of_large_board[line] + (in_corner ? worth::open_corner : 0);
}

float worth_of_nearness(const Chains& board, Spot move) {
    if (board.last_move() == nowhere) return 0;
    const Cell gap = cell_of(move) - cell_of(board.last_move());
    const int across = std::abs(gap.x);
    const int down = std::abs(gap.y);
    const int distance = across + down + std::max(across, down);
    return distance < std::ssize(worth::nearness) ? worth::nearness[distance] : 0;
}

float worth_of_form(const Chains& board, Spot move) {
    float sum = worth_of_place(board, move) + worth_of_nearness(board, move);
    if (is_good_shape(board, move)) sum += worth::shape;
    if (board.count_beside(move, vacant) == 4) return sum;
    if (is_self_atari(board, move)) sum += worth::self_atari;
    if (is_vital_point(board, move)) sum += worth::vital_point;
    if (makes_empty_triangle(board, move)) sum += worth::empty_triangle;
    return sum;
}

search::Candidates rated_with(const Urges& urges, const Chains& board, Sacrifices sacrifices) {
    search::Candidates moves;
    moves.reserve(board.open_spots().size() + 1);
    for (const Spot move : board.open_spots()) {
        // A sacrifice that catches more, as in a snapback, is sensible in any game.
        if (!is_sensible(board, move, urges[move] > 0 ? Sacrifices::to_kill : sacrifices)) continue;
        moves.push_back({move, urges[move] + worth_of_form(board, move)});
    }
    return moves;
}

}  // namespace

std::size_t tree_bytes(const Skill& skill, const Chains& board, const Thinking& thinking) {
    const std::size_t each_leaf = (board.size().area() + 1) * sizeof(search::RaveTree::Node);
    return std::min((skill.playouts + 1) * each_leaf, thinking.budget().memory);
}

search::Candidates rated_moves(const Chains& board, Sacrifices sacrifices) {
    return rated_with(Fights(board).urges(), board, sacrifices);
}

search::Candidates rated_first_moves(const Chains& board, Sacrifices sacrifices, const Skill& skill,
                                     Random& random) {
    const bool alert = !random.percent(skill.oversight);
    auto moves = alert ? rated_moves(board, sacrifices) : rated_with({}, board, sacrifices);
    for (auto& [move, bias] : moves) {
        bias += skill.noise * static_cast<float>(random.fraction());
        if (!alert || gains_room(board, move) || is_self_atari(board, move)) continue;
        if (is_caught_after(board, move, move)) bias += worth::into_ladder;
    }
    return moves;
}

}  // namespace parlour::goban
