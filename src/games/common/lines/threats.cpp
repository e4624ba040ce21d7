#include "games/common/lines/threats.h"

#include "core/random.h"

namespace parlour {
namespace {

void add(std::int16_t& count, int amount) {
    count = static_cast<std::int16_t>(count + amount);
}

}  // namespace

Threats::Threats(const Grid<Mark>& marks, Windows windows)
    : windows_(std::move(windows)), marks_(marks.size(), Mark::none), contents_(windows_.count()) {
    tallies_.fill(std::vector<Tally>(area()));
    for (int cell = 0; cell < area(); ++cell) {
        if (const Mark mark = marks.values()[cell]; mark != Mark::none) put(seat_of(mark), cell);
    }
}

void Threats::put(Seat seat, int cell) {
    marks_[marks_.size().cell(cell)] = mark_of(seat);
    change(seat, cell, 1);
}

void Threats::take_away(Seat seat, int cell) {
    marks_[marks_.size().cell(cell)] = Mark::none;
    change(seat, cell, -1);
}

inline void Threats::recount(int window, Seat seat, int before) {
    const int after = contents_[window].live_marks(seat);
    if (after == before) return;
    --totals_[seat][before];
    ++totals_[seat][after];
    for (const int cell : windows_.cells(window)) tallies_[seat][cell].move(before, after);
}

void Threats::change(Seat seat, int cell, int marks) {
    mark_counts_[seat] += marks;
    hash_ ^= mix(2 * cell + seat + 1);
    for (const int window : windows_.through(cell)) {
        Contents& contents = contents_[window];
        // A window with any of the other seat's marks can be live only for that seat.
        const Seat holder = contents.inside[opponent(seat)] > 0 ? opponent(seat) : seat;
        const int before = contents.live_marks(holder);
        add(contents.inside[seat], marks);
        recount(window, holder, before);
    }
}

Tally Threats::blocked_by(Seat seat, int cell) const {
    Tally blocked;
    for (const int window : windows_.through(cell)) {
        const auto& inside = contents_[window].inside;
        blocked.move(0, inside[seat] == 1 ? inside[opponent(seat)] : 0);
    }
    return blocked;
}

bool Threats::can_fork(Seat seat) const {
    const int two_short = windows_.length() - 2;
    if (total(seat)[two_short] < 2) return false;
    for (int cell = 0; cell < area(); ++cell) {
        if (through(seat, cell)[two_short] < 2 || !is_empty(cell)) continue;
        if (forks_at(seat, cell)) return true;
    }
    return false;
}

bool Threats::forks_at(Seat seat, int cell) const {
    int first_gap = cell;
    for (const int window : windows_.through(cell)) {
        if (contents_[window].live_marks(seat) != windows_.length() - 2) continue;
        for (const int gap : windows_.cells(window)) {
            if (gap == cell || !is_empty(gap)) continue;
            if (first_gap != cell && gap != first_gap) return true;
            first_gap = gap;
        }
    }
    return false;
}

}  // namespace parlour
