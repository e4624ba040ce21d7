#include "games/common/lines/forcing_run.h"

#include <algorithm>
#include <unordered_set>

#include "core/random.h"

namespace parlour {
namespace {

using Cells = LineReader::Cells;

/// The moves that one search may try.
constexpr int allowance = 1500;

void add(Cells& cells, const Cells& more) {
    for (const Cell cell : more) {
        if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
}

class Search {
public:
    Search(LineReader board, Seat seat) : board_(std::move(board)), seat_(seat) {}

    ForcingRun find(std::optional<Cell> first) {
        Leads leads{board_.winning_cells(seat_), board_.winning_cells(opponent(seat_))};
        if (!board_.rules().marks_fall) {
            leads.threatening =
                board_.empty_cells([&](Cell cell) { return !board_.gaps(seat_, cell, 1).empty(); });
        }
        for (int depth = 1; tried_ < allowance; ++depth) {
            seen_.clear();
            cut_short_ = false;
            if (first ? threaten(leads, *first, depth) : attack(leads, depth)) {
                return {{moves_.rbegin(), moves_.rend()}};
            }
            if (!cut_short_) return {.is_ruled_out = true};
        }
        return {};
    }

private:
    /// Cells that are worth a look, so that no move needs a scan of the board. Some may be stale.
    struct Leads {
        Cells own_wins;
        Cells their_wins;
        Cells threatening;
        std::uint64_t hash = 0;
    };

    [[nodiscard]] Cells wins_among(Seat seat, Cells cells) const {
        std::erase_if(cells, [&](Cell cell) {
            return !board_.is_playable(cell) || !board_.wins_at(seat, cell);
        });
        return cells;
    }

    void put(Seat seat, Cell cell, Leads& leads) {
        add(seat == seat_ ? leads.own_wins : leads.their_wins, board_.gaps(seat, cell, 1));
        leads.hash ^= mix(2 * board_.marks().size().index(cell) + seat + 1);
        board_.put(seat, cell);
    }

    bool attack(const Leads& leads, int depth) {
        if (depth == 0 || tried_ >= allowance) {
            cut_short_ = true;
            return false;
        }
        if (!seen_.insert(leads.hash).second) return false;
        Cells choices = wins_among(opponent(seat_), leads.their_wins);
        if (choices.empty()) {
            choices = board_.rules().marks_fall ? board_.playable_cells() : leads.threatening;
        }
        return std::ranges::any_of(choices, [&](Cell cell) {
            return board_.is_playable(cell) && threaten(leads, cell, depth);
        });
    }

    bool threaten(Leads leads, Cell cell, int depth) {
        ++tried_;
        put(seat_, cell, leads);
        const Cells threats = wins_among(seat_, leads.own_wins);
        bool wins = !threats.empty() && wins_among(opponent(seat_), leads.their_wins).empty();
        if (wins && threats.size() == 1) {
            put(opponent(seat_), threats.front(), leads);
            add(leads.threatening, board_.gaps(seat_, cell, 2));
            // Where marks fall, the block itself may be the step up to a win.
            wins = !wins_among(seat_, leads.own_wins).empty() || attack(leads, depth - 1);
            board_.lift(threats.front());
        }
        board_.lift(cell);
        if (wins) moves_.push_back(cell);
        return wins;
    }

    LineReader board_;
    Seat seat_;
    Cells moves_;  ///< The last first.
    std::unordered_set<std::uint64_t> seen_;
    int tried_ = 0;
    bool cut_short_ = false;
};

}  // namespace

ForcingRun find_forcing_run(const LineReader& board, Seat seat, std::optional<Cell> first) {
    return Search(board, seat).find(first);
}

}  // namespace parlour
