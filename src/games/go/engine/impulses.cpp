#include "games/go/engine/impulses.h"

#include <utility>

#include "games/common/goban/marks.h"
#include "games/common/goban/sensible.h"
#include "games/common/goban/tactics.h"

namespace parlour::go {
namespace {

using namespace goban;

class ReplyFinder {
public:
    ReplyFinder(const Chains& board, Impulses& found) : board_(board), found_(found) {}

    void find() {
        if (const Spot last = board_.last_move(); last != nowhere) {
            surround(last);
            if (board_.liberties(last) <= 2) attack(last);
            for_each_marked(last, weak_sides(board_, last, board_.mover(), 2),
                            [this](Spot stone) { defend(stone); });
            kill_fresh_eye();
        }
        if (const Spot earlier = board_.earlier_move(); earlier != nowhere) {
            for_each_marked(
                earlier, weak_sides(board_, earlier, opponent(board_.mover()), 1),
                [this](Spot stone) { add(board_.last_liberty(stone), Motive::follow_up, stone); });
        }
    }

private:
    void add(Spot move, Motive motive, Spot at_stake = nowhere) {
        if (!found_.full()) found_.push_back({move, motive, board_.length(at_stake)});
    }

    void surround(Spot last) {
        for_each_marked(last, marks_of(board_, last, vacant), [&](Spot move) {
            const bool beside = std::abs(move - last) == 1 || std::abs(move - last) == stride;
            found_.push_back({move, beside ? Motive::beside : Motive::diagonal, 0});
            if (is_walled(move) && is_vital_point(board_, move)) add(move, Motive::vital_point);
        });
    }

    /// Whether no vacant corner of the spot adjoins a vacant side, as in the middle of a small eye.
    [[nodiscard]] bool is_walled(Spot spot) const {
        const Marks open = marks_of(board_, spot, vacant);
        // The masks keep the spots whose neighbour to the right, or below, is that far along.
        const Marks in_rows = open & open << 2 & 0x5014;
        const Marks in_columns = (open & open << 6 & 0x4040) | (open & open << 4 & 0x0500);
        return (has_several(open & side_marks) ? in_rows | in_columns : 1) == 0;
    }

    void attack(Spot stone) {
        if (board_.liberties(stone) == 1) {
            add(board_.last_liberty(stone), Motive::capture, stone);
            return;
        }
        const auto [one, other] = two_liberties(board_, stone);
        const int wider = board_.count_beside(one, vacant) - board_.count_beside(other, vacant);
        add(one, wider > 0 ? Motive::chase : Motive::push, stone);
        add(other, wider < 0 ? Motive::chase : Motive::push, stone);
    }

    void defend(Spot stone) {
        const bool in_atari = board_.liberties(stone) == 1;
        Spots captures;
        add_counter_captures(board_, stone, captures);
        const Motive motive = in_atari ? Motive::rescue : Motive::relief;
        for (const Spot move : captures) add(move, motive, stone);
        if (in_atari) {
            const Spot exit = board_.last_liberty(stone);
            add(exit, gains_room(board_, exit) ? Motive::escape : Motive::flight, stone);
            return;
        }
        for (const Spot move : two_liberties(board_, stone)) {
            if (gains_room(board_, move)) add(move, Motive::extension, stone);
        }
    }

    void kill_fresh_eye() {
        constexpr std::size_t smallest = 3;
        constexpr std::size_t largest = 6;
        const auto eye = board_.fresh_spots();
        if (eye.size() < smallest || eye.size() > largest) return;
        add(std::ranges::max(eye, {}, [&](Spot spot) { return board_.count_beside(spot, vacant); }),
            Motive::capture_centre);
    }

    const Chains& board_;
    Impulses& found_;
};

/// The odds of a weight of 0.
constexpr int even_odds = 1 << 12;
constexpr int lowest_weight = -128 * int{std::tuple_size_v<ImpulseFeatures>};

/// e to each weight, from the lowest up, but so that the odds of all impulses fit in an int.
constexpr auto odds_table = [] {
    constexpr double step = 1.1051709180756477;
    static_assert(weight_steps == 10, "step is the root of e");
    constexpr double most = 1 << 25;
    std::array<int, -2 * lowest_weight> table{};
    double odds = even_odds;
    for (int weight = 0; weight > lowest_weight; --weight) odds /= step;
    for (int& entry : table) {
        entry = static_cast<int>(std::min(odds + 0.5, most));
        odds *= step;
    }
    return table;
}();

inline int odds_of(const Chains& board, Impulse impulse, Weights weights) {
    return odds_table[weight_of(impulse_features(board, impulse), weights) - lowest_weight];
}

bool is_playable(const Chains& board, Spot move) {
    if (has_several(sides_with(board, move, vacant))) return board.captor(move) == vacant;
    return is_sensible(board, move, Sacrifices::to_kill);
}

}  // namespace

Impulses replies(const Chains& board) {
    Impulses found;
    ReplyFinder(board, found).find();
    return found;
}

// Only the replies are weighed beforehand. Each open spot gets even odds, and when it is drawn,
// keeps the share of them that its weight earns. So a move costs the same on any board.
Impulse draw_impulse(const Chains& board, Weights weights, Random& random) {
    const Impulses near = replies(board);
    std::array<int, most_replies> odds;
    int near_odds = 0;
    for (int index = 0; index < near.size(); ++index) {
        near_odds += odds[index] = odds_of(board, near[index], weights);
    }
    const auto spots = board.open_spots();
    const int far_odds = static_cast<int>(spots.size()) * even_odds;
    for (auto draws = spots.size(); draws > 0; --draws) {
        int lot = random.below(far_odds + near_odds);
        if (lot < far_odds) {
            const Impulse far{spots[lot / even_odds], Motive::none, 0};
            if (lot % even_odds >= odds_of(board, far, weights)) continue;
            if (is_playable(board, far.move)) return far;
            continue;
        }
        int index = 0;
        for (lot -= far_odds; lot >= odds[index]; ++index) lot -= odds[index];
        if (is_playable(board, near[index].move)) return near[index];
        near_odds -= std::exchange(odds[index], 0);
    }
    return {any_sensible_move(board, Sacrifices::to_kill, random), Motive::none, 0};
}

}  // namespace parlour::go
