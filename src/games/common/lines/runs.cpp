#include "games/common/lines/runs.h"

namespace parlour {

std::vector<Cell> Run::cells(Size size) const {
    std::vector<Cell> all(length);
    for (int index = 0; index < length; ++index) {
        const Cell cell = first + step * index;
        all[index] = size.contains(cell) ? cell : size.wrapped(cell);
    }
    return all;
}

Run run_through(const Grid<Mark>& marks, Cell cell, Mark mark, Cell step, Edges edges) {
    const Size size = marks.size();
    const auto holds_mark = [&](Cell place) {
        if (edges == Edges::joined) return marks[size.wrapped(place)] == mark;
        return size.contains(place) && marks[place] == mark;
    };
    const int longest = edges == Edges::joined ? size.width : size.area();
    Run run{.first = cell, .step = step, .length = 1};
    while (run.length < longest && holds_mark(run.first - step)) {
        run.first = run.first - step;
        ++run.length;
    }
    while (run.length < longest && holds_mark(run.first + step * run.length)) ++run.length;
    return run;
}

Run longest_run(const Grid<Mark>& marks, Cell cell, Mark mark, std::span<const Cell> steps) {
    Run longest;
    for (const Cell step : steps) {
        const Run run = run_through(marks, cell, mark, step, Edges::closed);
        if (run.length > longest.length) longest = run;
    }
    return longest;
}

}  // namespace parlour
