#include "games/common/board/cell_set.h"

#include <algorithm>
#include <bit>

namespace parlour {

CellSet CellSet::all(Size size) {
    CellSet set(size);
    std::fill_n(set.rows_.begin(), size.height, bit({size.width, 0}) - 1);
    return set;
}

CellSet CellSet::around(Size size, Cell centre, int radius) {
    CellSet set(size);
    for (const Cell place : Size{2 * radius + 1, 2 * radius + 1}) {
        const Cell cell = centre + place - Cell{radius, radius};
        if (size.contains(cell) && within_radius(cell, centre, radius)) set.insert(cell);
    }
    return set;
}

int CellSet::count() const {
    int sum = 0;
    for (int y = 0; y < size_.height; ++y) sum += std::popcount(rows_[y]);
    return sum;
}

int CellSet::links() const {
    int sum = 0;
    for (int y = 0; y < size_.height; ++y) {
        sum += std::popcount(rows_[y] & rows_[y] >> 1);
        if (y > 0) sum += std::popcount(rows_[y] & rows_[y - 1]);
    }
    return sum;
}

std::vector<Cell> CellSet::cells() const {
    std::vector<Cell> list;
    for (int y = 0; y < size_.height; ++y) {
        for (std::uint64_t rest = rows_[y]; rest != 0; rest &= rest - 1) {
            list.push_back({std::countr_zero(rest), y});
        }
    }
    return list;
}

CellSet CellSet::spread_within(const CellSet& bounds) const {
    CellSet spread = bounds;
    for (int y = 0; y < size_.height; ++y) {
        const std::uint64_t above = y > 0 ? rows_[y - 1] : 0;
        const std::uint64_t below = y + 1 < size_.height ? rows_[y + 1] : 0;
        spread.rows_[y] &= rows_[y] | rows_[y] << 1 | rows_[y] >> 1 | above | below;
    }
    return spread;
}

void CellSet::fields(const Form& form, std::string_view signs) {
    auto rows = text_rows(size_, [&](Cell cell) { return signs[contains(cell) ? 1 : 0]; });
    form.rows(rows, signs, size_, size_);
    rows_ = {};
    for (const Cell cell : size_) {
        if (rows[cell.y][cell.x] == signs[1]) insert(cell);
    }
}

CellSet CellSet::operator&(const CellSet& other) const {
    CellSet both = *this;
    for (int y = 0; y < size_.height; ++y) both.rows_[y] &= other.rows_[y];
    return both;
}

CellSet CellSet::operator|(const CellSet& other) const {
    CellSet either = *this;
    for (int y = 0; y < size_.height; ++y) either.rows_[y] |= other.rows_[y];
    return either;
}

CellSet CellSet::operator-(const CellSet& other) const {
    CellSet rest = *this;
    for (int y = 0; y < size_.height; ++y) rest.rows_[y] &= ~other.rows_[y];
    return rest;
}

}  // namespace parlour
