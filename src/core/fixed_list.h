#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace parlour {

/// A list that never allocates, for the inner loops of rules and search.
template <class T, int Capacity>
class FixedList {
public:
    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void clear() { size_ = 0; }
    /// Keeps at most the first `count` items.
    void truncate(int count) { size_ = std::min(size_, count); }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

    bool operator==(const FixedList& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::array<T, Capacity> items_;
    int size_ = 0;
};

}  // namespace parlour
