#include "search/zeroed_array.h"

#include <cstring>
#include <new>

#include <sys/mman.h>

namespace parlour::search {
namespace {

/// Smaller tables come from the heap: mapping one for every move would stall the other threads.
constexpr std::size_t least_mapped = 4 << 20;
constexpr std::align_val_t cache_line{64};

}  // namespace

void PageReleaser::operator()(void* pages) const {
    if (bytes < least_mapped) {
        operator delete(pages, cache_line);
    } else {
        munmap(pages, bytes);
    }
}

Pages zeroed_pages(std::size_t bytes) {
    if (bytes < least_mapped)
        return {std::memset(operator new(bytes, cache_line), 0, bytes), {bytes}};
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // A table is read at random, so with small pages most reads would miss the TLB.
    madvise(pages, bytes, MADV_HUGEPAGE);
#endif
    return {pages, {bytes}};
}

}  // namespace parlour::search
