#include "games/tricky_five/erasures.h"

#include <initializer_list>

#include "games/tricky_five/rules.h"

namespace parlour::tricky_five {
namespace {

constexpr Weights worth_of_windows{1, 8, 28};

/// The marks of one role, each as its worth and its cell in one number, which sorts by worth.
class Group {
public:
    void add(int cell, int worth) { marks_.push_back(worth * most_cells + cell); }
    void sort() { std::ranges::sort(marks_); }

    [[nodiscard]] int size() const { return marks_.size(); }
    /// The mark that lies `part` of `parts` along.
    [[nodiscard]] int cell_at(int part, int parts) const {
        return marks_[size() * part / parts] % most_cells;
    }
    [[nodiscard]] int typical() const { return cell_at(1, 2); }

private:
    static constexpr int most_cells = longest_side * longest_side;
    FixedList<int, most_cells> marks_;
};

using Groups = std::array<Group, role_count>;

Role role_of(Tally own, Tally blocked) {
    if (blocked[4] > 0) return Role::stops_five;
    if (own[4] > 0) return Role::in_four;
    if (own[3] > 0) return Role::in_three;
    return blocked[3] > 0 ? Role::stops_three : Role::spare;
}

Groups groups_of(const Threats& threats, Seat seat) {
    Groups groups;
    for (int cell = 0; cell < threats.area(); ++cell) {
        if (threats.marks().values()[cell] != mark_of(seat)) continue;
        const Tally own = threats.through(seat, cell);
        const Tally blocked = threats.blocked_by(seat, cell);
        groups[static_cast<int>(role_of(own, blocked))].add(
            cell, worth_of_windows.of(own) + worth_of_windows.of(blocked));
    }
    for (Group& group : groups) group.sort();
    return groups;
}

/// Keeps the likeliest first, and equals in their order.
void add(Erasures& erasures, std::initializer_list<int> cells, int ways) {
    search::Chance<Erasure> chance{.weight = ways};
    for (const int cell : cells) chance.event.push_back(cell);
    auto* const place =
        std::ranges::find_if(erasures, [ways](const auto& other) { return other.weight < ways; });
    erasures.push_back(chance);
    std::rotate(place, erasures.end() - 1, erasures.end());
}

}  // namespace

Erasures likely_erasures(const Threats& threats, Seat seat, int count) {
    Erasures erasures;
    if (count == 0) return erasures;
    const Groups groups = groups_of(threats, seat);
    for (int role = 0; role < role_count; ++role) {
        const Group& group = groups[role];
        const int size = group.size();
        if (size == 0) continue;
        if (count == 1) {
            add(erasures, {group.typical()}, size);
            continue;
        }
        if (size > 1) {
            add(erasures, {group.cell_at(1, 4), group.cell_at(3, 4)}, size * (size - 1) / 2);
        }
        for (const Group& other : std::span(groups).subspan(role + 1)) {
            if (other.size() == 0) continue;
            add(erasures, {group.typical(), other.typical()}, size * other.size());
        }
    }
    return erasures;
}

}  // namespace parlour::tricky_five
