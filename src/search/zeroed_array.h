#pragma once

#include <bit>
#include <cstddef>
#include <memory>
#include <type_traits>

namespace parlour::search {

struct PageReleaser {
    std::size_t bytes = 0;
    void operator()(void* pages) const;
};
using Pages = std::unique_ptr<void, PageReleaser>;

/// Throws std::bad_alloc.
[[nodiscard]] Pages zeroed_pages(std::size_t bytes);

/// Memory for a big table. It starts as zero bytes, and a large one costs nothing until it is
/// touched. Large pages are used where the system has them: each is 2 MiB to clear, so size a table
/// by the time that the search has.
template <class T>
    requires std::is_trivially_destructible_v<T>
class ZeroedArray {
public:
    explicit ZeroedArray(std::size_t size) : pages_(zeroed_pages(size * sizeof(T))), size_(size) {}

    /// The largest size that is a power of two and fits, or else 1.
    [[nodiscard]] static std::size_t size_within(std::size_t bytes) {
        return bytes < sizeof(T) ? 1 : std::bit_floor(bytes / sizeof(T));
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T& operator[](std::size_t index) { return static_cast<T*>(pages_.get())[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const {
        return static_cast<const T*>(pages_.get())[index];
    }

private:
    Pages pages_;
    std::size_t size_;
};

}  // namespace parlour::search
