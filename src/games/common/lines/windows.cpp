#include "games/common/lines/windows.h"

namespace parlour {

Windows::Windows(Size size, int length, std::span<const Cell> steps)
    : length_(length), through_(size.area()) {
    for (const Cell first : size) {
        for (const Cell step : steps) {
            if (!size.contains(first + step * (length - 1))) continue;
            const int window = count();
            Cells& cells = cells_.emplace_back();
            for (int along = 0; along < length; ++along) {
                cells.push_back(size.index(first + step * along));
            }
            for (const int cell : cells) through_[cell].push_back(window);
        }
    }
}

}  // namespace parlour
