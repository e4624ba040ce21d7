#include "games/quixo/numbering.h"

namespace parlour::quixo {
namespace {

/// Each bit of `image` is one reflection.
Cell reflected(Cell cell, std::size_t image, int side) {
    if ((image & 1U) != 0) cell.x = side - 1 - cell.x;
    if ((image & 2U) != 0) cell.y = side - 1 - cell.y;
    return (image & 4U) != 0 ? Cell{cell.y, cell.x} : cell;
}

}  // namespace

Numbering::Numbering(const Tray& tray) : halves_(2 * half_count) {
    for (const Cell cell : tray.size()) {
        for (std::size_t image = 0; image < Images().size(); ++image) {
            add_digit(reflected(cell, image, tray.side()), image, count_);
        }
        count_ *= 3;
    }
}

void Numbering::add_digit(Cell cell, std::size_t image, Number digit) {
    for (Cubes half = 0; half < half_count; ++half) {
        if ((half & cube_at(cell)) != 0) halves_[half][image] += digit;
        if ((half * half_count & cube_at(cell)) != 0) halves_[half_count + half][image] += digit;
    }
}

}  // namespace parlour::quixo
