#include "games/tic_tac_toe/bot.h"

#include "games/tic_tac_toe/rules.h"
#include "search/levels.h"

namespace parlour::tic_tac_toe {
namespace {

/// A Searchable board. The game is small enough to search to its end, so nothing is estimated.
class SearchBoard {
public:
    using Move = int;  ///< A cell's index.
    using Undo = Position;

    SearchBoard(Position position, Seat mover) : position_(std::move(position)), mover_(mover) {}

    [[nodiscard]] Seat mover() const { return mover_; }
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t hash = mover_;
        for (const Mark mark : position_.board().marks().values()) {
            hash = mix(hash + static_cast<std::uint64_t>(mark));
        }
        return hash;
    }
    [[nodiscard]] std::optional<search::Value> result() const {
        if (!position_.to_move().empty()) return std::nullopt;
        return position_.board().winning_line().empty() ? 0 : -search::win;
    }
    [[nodiscard]] static search::Value evaluate() { return 0; }
    [[nodiscard]] static bool is_quiet() { return true; }
    [[nodiscard]] std::vector<Move> moves() const {
        std::vector<Move> moves;
        for (const Cell cell : position_.legal_actions(mover_)) {
            moves.push_back(board_size.index(cell));
        }
        return moves;
    }
    /// A beginner who does not look ahead likes every cell as well as any other.
    [[nodiscard]] std::vector<search::Rated<Move>> impulses() const {
        std::vector<search::Rated<Move>> rated;
        for (const Move move : moves()) rated.push_back({move, 0});
        return rated;
    }

    Undo make(Move move) {
        Position before = position_;
        position_.play(mover_, board_size.cell(move));
        mover_ = opponent(mover_);
        return before;
    }
    void unmake(Move /*move*/, const Undo& before) {
        position_ = before;
        mover_ = opponent(mover_);
    }

private:
    Position position_;
    Seat mover_;
};

}  // namespace

std::string choose_move(const Observation& seen, Thinking& thinking) {
    SearchBoard board(seen.as<Position>(), seen.to_move.first());
    return Position::notation(board_size.cell(search::choose(board, thinking)));
}

}  // namespace parlour::tic_tac_toe
