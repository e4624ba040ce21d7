#include "games/quixo/tablebase.h"

#include <algorithm>
#include <span>
#include <utility>

namespace parlour::quixo {
namespace {

constexpr std::size_t mebibyte = 1 << 20;
constexpr std::size_t most_pushes = 32;  ///< On the larger tray.
/// How much of the frontier a thread takes at once, and how many positions with a line are found
/// in the time that it takes to work back from one.
constexpr std::size_t batch = 64;
constexpr std::uint64_t ends_per_node = 8;

Marks after(Marks marks, const Push& push) {
    return {push.slide(marks.other), push.slide(marks.own) | cube_at(push.to)};
}

bool may_take(Marks marks, const Push& push) {
    return (marks.other & cube_at(push.from)) == 0;
}

/// Calls `visit` with each subset of `cubes`.
void for_subsets(Cubes cubes, auto visit) {
    Cubes subset = 0;
    do {
        visit(subset);
        subset = (subset - cubes) & cubes;
    } while (subset != 0);
}

}  // namespace

std::size_t Tablebase::memory_for(const Tray& tray) {
    // A byte for each of 3^16 positions, and two rounds' lists.
    return (tray.side() == Numbering::largest_side ? 80 : 1) * mebibyte;
}

Tablebase::Tablebase(const Tray& tray) : tray_(tray), numbering_(tray), ends_(numbering_.count()) {
    for (const Push& push : tray.pushes()) pulls_.emplace_back(push.to, push.from);
    for (const Cell cell : tray.size()) cells_ |= cube_at(cell);
    for_subsets(cells_, [this](Cubes own) {
        const Numbering::Images images = numbering_.images_of({own});
        if (images.front() == std::ranges::min(images)) frontier_.push_back({own});
    });
}

std::optional<Solution> Tablebase::solve(const Board& board, Thinking& thinking,
                                         Duration deadline) {
    const Team team = team_of(board.mover());
    const Marks marks{board.marks(team), board.marks(opponent(team))};
    while (!is_complete() && !end_of(marks).is_known()) {
        if (!thinking.spend(0) || thinking.elapsed() >= deadline) return std::nullopt;
        thinking.report_progress(say_count(round_, "looking for an end in {0} action",
                                           "looking for an end in {0} actions"));
        work_on_round(thinking, deadline);
        if (taken_ >= frontier_.size()) start_next_round();
    }
    return best_for(marks);
}

Solution Tablebase::best_for(Marks marks) const {
    // An end that is not known yet is further off than this position's, or else a draw.
    const auto appeal = [&](const Push& push) {
        constexpr int beyond_any_end = 1000;
        if (!may_take(marks, push)) return -2 * beyond_any_end;
        const End end = end_of(after(marks, push));
        if (!end.is_known()) return 0;
        return (end.is_won() ? -1 : 1) * (beyond_any_end - end.actions());
    };
    const Push push = std::ranges::max(tray_.pushes(), {}, appeal);
    const std::string action = Position::notation(Move{push.from, push.to});
    const End end = end_of(marks);
    if (!end.is_known()) return {Solution::Result::draw, 0, action};
    if (end.is_won()) return {Solution::Result::win, end.actions(), action};
    return {Solution::Result::loss, -end.actions(), action};
}

void Tablebase::work_on_round(Thinking& thinking, Duration deadline) {
    found_.resize(std::max<std::size_t>(found_.size(), thinking.threads()));
    const std::size_t step = round_ == 0 ? 1 : batch;
    thinking.together([&](Thinking& own, int number) {
        Positions found = std::move(found_[number]);  // Apart from the other threads' lists.
        std::uint64_t nodes = 0;
        while (own.spend(std::exchange(nodes, 0)) && (number != 0 || own.elapsed() < deadline)) {
            const std::size_t first = taken_.fetch_add(step);
            if (first >= frontier_.size()) break;
            for (std::size_t at = first; at < std::min(first + step, frontier_.size()); ++at) {
                nodes += round_ == 0 ? find_ends_with(frontier_[at].own, found)
                                     : work_back_from(frontier_[at], found);
            }
        }
        found_[number] = std::move(found);
    });
}

void Tablebase::start_next_round() {
    frontier_ = std::move(found_.front());
    for (std::size_t thread = 1; thread < found_.size(); ++thread) {
        frontier_.insert(frontier_.end(), found_[thread].begin(), found_[thread].end());
    }
    found_.clear();
    taken_ = 0;
    ++round_;
}

std::uint64_t Tablebase::find_ends_with(Cubes own, Positions& found) {
    // The line of the seat to move counts first, since the other seat's push made it.
    const bool won = tray_.has_line(own);
    for_subsets(cells_ & ~own, [&](Cubes other) {
        if (won || tray_.has_line(other)) note({own, other}, {won, 0}, found);
    });
    return 1 + (std::uint64_t{1} << std::popcount(cells_ & ~own)) / ends_per_node;
}

std::uint64_t Tablebase::work_back_from(Marks marks, Positions& found) {
    // The table is read with no branch between the reads, so that they wait for memory together.
    std::array<Marks, 2 * most_pushes> unknown;
    std::size_t count = 0;
    for (const Push& pull : pulls_) {
        if ((marks.other & cube_at(pull.from)) == 0) continue;
        // The cube that was taken was blank, or the mover's already.
        for (const Cubes taken : {Cubes{0}, cube_at(pull.to)}) {
            const Marks before{pull.slide(marks.other) | taken, pull.slide(marks.own)};
            unknown[count] = before;
            count += end_of(before).is_known() ? 0 : 1;
        }
    }
    const bool wins = !end_of(marks).is_won();
    for (const Marks before : std::span(unknown).first(count)) {
        if (!end_of(before).is_known() && (wins || every_push_loses(before))) {
            note(before, {wins, round_}, found);
        }
    }
    return 1;
}

bool Tablebase::every_push_loses(Marks marks) const {
    return std::ranges::all_of(tray_.pushes(), [&](const Push& push) {
        if (!may_take(marks, push)) return true;
        const End end = end_of(after(marks, push));
        return end.is_won() && end.actions() < round_;
    });
}

void Tablebase::note(Marks marks, End end, Positions& found) {
    // Two threads may both note a position, which costs only a little time.
    for (const Numbering::Number image : numbering_.images_of(marks)) {
        ends_[image].store(end, std::memory_order_relaxed);
    }
    found.push_back(marks);
}

std::optional<Solution> solve(const Observation& seen, Thinking& thinking) {
    const Board& board = seen.as<Position>().board();
    if (!Tablebase::covers(board)) {
        throw Error(say("quixo can be solved only for two players, on a size of 3 or 4"));
    }
    const std::size_t memory = Tablebase::memory_for(board.tray());
    if (thinking.budget().memory < memory) {
        throw Error(say("solving this size takes {0} MiB of memory", memory / mebibyte));
    }
    return Tablebase(board.tray()).solve(board, thinking);
}

}  // namespace parlour::quixo
