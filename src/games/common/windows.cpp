#include "games/common/windows.h"

namespace parlour {

Windows::Windows(Size size, int length, Edges edges, std::span<const Cell> steps)
    : length_(length), through_(size.area()), flanked_by_(size.area()) {
    const auto exists = [&](Cell cell) { return edges == Edges::joined || size.contains(cell); };
    const auto index = [&](Cell cell) { return size.index(size.wrapped(cell)); };
    // A window that goes right round has no ends.
    const bool has_ends = edges == Edges::closed || length < size.width;

    for (const Cell first : size) {
        for (const Cell step : steps) {
            if (!exists(first + step * (length - 1))) continue;
            const int window = count();
            Cells& cells = cells_.emplace_back();
            for (int along = 0; along < length; ++along) {
                cells.push_back(index(first + step * along));
            }
            for (const int cell : cells) through_[cell].push_back(window);
            for (const Cell flank : {first - step, first + step * length}) {
                if (has_ends && exists(flank)) flanked_by_[index(flank)].push_back(window);
            }
        }
    }
}

}  // namespace parlour
