#pragma once

#include <cassert>
#include <string>
#include <type_traits>
#include <vector>

#include "core/cell.h"

namespace parlour {

/// The extent of a grid. Iterating over it visits every cell, row by row.
struct Size {
    int width = 0;
    int height = 0;

    struct Iterator {
        Cell cell;
        int width;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            if (++cell.x == width) cell = {0, cell.y + 1};
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, height}, width}; }

    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    [[nodiscard]] constexpr int index(Cell cell) const { return cell.y * width + cell.x; }
    [[nodiscard]] constexpr Cell cell(int index) const { return {index % width, index / width}; }
    /// Where `cell` lies when opposite edges are joined.
    [[nodiscard]] constexpr Cell wrapped(Cell cell) const {
        return {(cell.x % width + width) % width, (cell.y % height + height) % height};
    }

    bool operator==(const Size&) const = default;
};

template <class T>
class Grid {
    static_assert(!std::is_same_v<T, bool>,
                  "vector<bool> gives no references; use an enum or char");

public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size), values_(size.area(), value) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }
    /// Row by row.
    [[nodiscard]] const std::vector<T>& values() const { return values_; }

    T& operator[](Cell cell) {
        assert(contains(cell));
        return values_[size_.index(cell)];
    }
    const T& operator[](Cell cell) const {
        assert(contains(cell));
        return values_[size_.index(cell)];
    }

    bool operator==(const Grid&) const = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// One string a row, top row first, from a function that gives each cell's character.
template <class CharacterOf>
[[nodiscard]] std::vector<std::string> text_rows(Size size, CharacterOf character_of) {
    std::vector<std::string> rows(size.height);
    for (const Cell cell : size) rows[cell.y] += character_of(cell);
    return rows;
}

}  // namespace parlour
