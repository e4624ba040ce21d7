#include "games/reversi/end_board.h"

#include "core/random.h"
#include "games/reversi/evaluation.h"

namespace parlour::reversi {
namespace {

constexpr int row = largest_side + 2;
constexpr std::array<int, 8> steps{-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};

/// What turning a square's disc does to the hash.
constexpr auto turn_keys = [] {
    std::array<std::uint64_t, row * row> keys{};
    Random random(1);
    for (std::uint64_t& key : keys) key = random.next();
    return keys;
}();

}  // namespace

EndBoard::EndBoard(const Board& board)
    : open_count_(board.empty_count()),
      mover_(board.mover()),
      lead_(board.disc_count(mover_) - board.disc_count(opponent(mover_))) {
    owners_.fill(nobody);
    std::vector<Cell> cells;
    for (const Cell cell : board.size()) {
        if (const Mark mark = board.at(cell); mark == Mark::none) {
            cells.push_back(cell);
        } else {
            owners_[square_of(cell)] = static_cast<std::int16_t>(seat_of(mark));
        }
    }
    const auto worth = [&](Cell cell) { return place_value(board.side(), cell); };
    std::ranges::stable_sort(cells, std::greater{}, worth);

    const int half = board.side() / 2;
    const auto quarter = [half](Cell cell) { return Cell{cell.x / half, cell.y / half}; };
    for (Hole hole = 0; hole < open_count_; ++hole) {
        squares_.push_back(square_of(cells[hole]));
        for (Hole other = 0; other < open_count_; ++other) {
            if (quarter(cells[other]) == quarter(cells[hole])) quarters_[hole] |= 1U << other;
        }
        if (worth(cells[hole]) == worth({0, 0})) corners_ |= 1U << hole;
        open_ |= 1U << hole;
        odd_ ^= quarters_[hole];
    }
}

Cell EndBoard::cell_of(Hole hole) const {
    return {squares_[hole] % stride - 1, squares_[hole] / stride - 1};
}

bool EndBoard::encloses(int square) const {
    const Seat other = opponent(mover_);
    for (const int step : steps) {
        int end = square + step;
        if (owners_[end] != other) continue;
        while (owners_[end] == other) end += step;
        if (owners_[end] == mover_) return true;
    }
    return false;
}

EndBoard::Holes EndBoard::moves() const {
    Holes found = 0;
    for (Holes rest = open_; rest != 0; rest &= rest - 1) {
        const Hole hole = std::countr_zero(rest);
        if (encloses(squares_[hole])) found |= 1U << hole;
    }
    return found;
}

void EndBoard::turn(int square) {
    owners_[square] ^= 1;
    hash_ ^= turn_keys[square];
}

/// Fills the hole with the mover's disc, or empties it of that.
void EndBoard::toggle_hole(Hole hole) {
    const int square = squares_[hole];
    owners_[square] = owners_[square] == nobody ? static_cast<std::int16_t>(mover_) : nobody;
    // A new disc counts as a black one, turned if it is white.
    hash_ ^= std::rotl(turn_keys[square], 1) ^ (mover_ == 0 ? 0 : turn_keys[square]);
    open_ ^= 1U << hole;
    odd_ ^= quarters_[hole];
}

int EndBoard::play(Hole hole) {
    const int square = squares_[hole];
    const Seat other = opponent(mover_);
    const int turned_before = turned_count_;
    for (const int step : steps) {
        int end = square + step;
        if (owners_[end] != other) continue;
        while (owners_[end] == other) end += step;
        if (owners_[end] != mover_) continue;
        for (end -= step; end != square; end -= step) {
            turn(end);
            turned_[turned_count_++] = end;
        }
    }
    const int turned = turned_count_ - turned_before;
    if (turned == 0) return 0;
    toggle_hole(hole);
    --open_count_;
    lead_ += 2 * turned + 1;
    pass();
    return turned;
}

void EndBoard::take_back(Hole hole, int turned) {
    pass();
    lead_ -= 2 * turned + 1;
    ++open_count_;
    toggle_hole(hole);
    for (; turned > 0; --turned) turn(turned_[--turned_count_]);
}

}  // namespace parlour::reversi
