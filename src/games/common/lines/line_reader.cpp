#include "games/common/lines/line_reader.h"

#include <algorithm>

namespace parlour {

/// The cells on either side of one, by how many steps away they are, as one seat sees them.
class LineReader::Strip {
public:
    Strip(const LineReader& board, Seat seat, Cell middle, Cell step)
        : length_(board.rules_.length),
          // A line that goes right round has no ends, so nothing can make it too long.
          is_ring_(board.rules_.edges == Edges::joined && board.marks_.size().width == length_),
          minds_ends_(!board.rules_.overlines_win && !is_ring_) {
        for (int away = -length_; away <= length_; ++away) {
            const auto cell = board.on_board(middle + step * away);
            Holds holds = Holds::obstacle;
            if (cell && board.marks_[*cell] == Mark::none) holds = Holds::nothing;
            if (cell && (*cell == middle || board.marks_[*cell] == mark_of(seat))) {
                holds = Holds::own;
            }
            cells_[away + LineRules::longest] = holds;
        }
    }

    /// In the window that starts at `first`; 0 if filling it would not win.
    [[nodiscard]] int marks_from(int first) const {
        if (minds_ends_ && (at(first - 1) == Holds::own || at(first + length_) == Holds::own)) {
            return 0;
        }
        int marks = 0;
        for (int away = first; away < first + length_; ++away) {
            if (at(away) == Holds::obstacle) return 0;
            if (at(away) == Holds::own) ++marks;
        }
        return marks;
    }

    /// An open line is two windows, a step apart, whose far ends are empty.
    [[nodiscard]] int open_marks() const {
        int most = 0;
        for (int first = 1 - length_; first < 0 && !is_ring_; ++first) {
            if (at(first) != Holds::nothing || at(first + length_) != Holds::nothing) continue;
            most = std::max(most, std::min(marks_from(first), marks_from(first + 1)));
        }
        return most;
    }

private:
    enum class Holds : char { nothing, own, obstacle };

    [[nodiscard]] Holds at(int away) const { return cells_[away + LineRules::longest]; }

    int length_;
    bool is_ring_;
    bool minds_ends_;
    std::array<Holds, 2 * LineRules::longest + 1> cells_{};
};

std::optional<Cell> LineReader::on_board(Cell cell) const {
    if (marks_.contains(cell)) return cell;
    if (rules_.edges == Edges::joined) return marks_.size().wrapped(cell);
    return std::nullopt;
}

bool LineReader::is_playable(Cell cell) const {
    const Cell below = cell + offset(Direction::down);
    return marks_[cell] == Mark::none &&
           (!rules_.marks_fall || !marks_.contains(below) || marks_[below] != Mark::none);
}

LineReader::Cells LineReader::playable_cells() const {
    return empty_cells([this](Cell cell) { return is_playable(cell); });
}

bool LineReader::wins_at(Seat seat, Cell cell) const {
    return std::ranges::any_of(rules_.steps, [&](Cell step) {
        const int length = run_through(marks_, cell, mark_of(seat), step, rules_.edges).length;
        return rules_.overlines_win ? length >= rules_.length : length == rules_.length;
    });
}

LineReader::Cells LineReader::winning_cells(Seat seat) const {
    return empty_cells([&](Cell cell) { return wins_at(seat, cell); });
}

LineReader::Cells LineReader::wins_now(Seat seat) const {
    return empty_cells([&](Cell cell) { return is_playable(cell) && wins_at(seat, cell); });
}

LineReader::WindowList LineReader::windows(Seat seat, Cell cell) const {
    WindowList found;
    for (const Cell step : rules_.steps) {
        const Strip strip(*this, seat, cell, step);
        for (int first = 1 - rules_.length; first <= 0; ++first) {
            const int marks = strip.marks_from(first);
            if (marks > 0) found.push_back({{cell + step * first, step, rules_.length}, marks});
        }
    }
    return found;
}

LineReader::Cells LineReader::gaps(Seat seat, Cell cell, int lacking) const {
    Cells found;
    for (const auto& [run, marks] : windows(seat, cell)) {
        if (marks + lacking != rules_.length) continue;
        for (const Cell gap : run.cells(marks_.size())) {
            const bool is_new = gap != cell && std::ranges::count(found, gap) == 0;
            if (is_new && marks_[gap] == Mark::none) found.push_back(gap);
        }
    }
    return found;
}

int LineReader::directions_with(Seat seat, Cell cell, int marks) const {
    const WindowList all = windows(seat, cell);
    return static_cast<int>(std::ranges::count_if(rules_.steps, [&](Cell step) {
        return std::ranges::any_of(all, [&](const Window& window) {
            return window.run.step == step && window.marks >= marks;
        });
    }));
}

int LineReader::open_marks(Seat seat, Cell cell, Cell step) const {
    return Strip(*this, seat, cell, step).open_marks();
}

int LineReader::open_lines(Seat seat, Cell cell, int marks) const {
    return static_cast<int>(std::ranges::count_if(
        rules_.steps, [&](Cell step) { return open_marks(seat, cell, step) == marks; }));
}

bool LineReader::can_open(Seat seat, Cell cell, Cell step, int marks) const {
    // Far enough to see a line that is blocked here grow at its other end.
    const int reach = 2 * rules_.length - 1;
    for (int away = -reach; away <= reach; ++away) {
        const auto near = on_board(cell + step * away);
        if (near && marks_[*near] == Mark::none && open_marks(seat, *near, step) >= marks) {
            return true;
        }
    }
    return false;
}

}  // namespace parlour
