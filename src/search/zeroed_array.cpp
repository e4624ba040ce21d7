#include "search/zeroed_array.h"

#include <new>

#include <sys/mman.h>

namespace parlour::search {

void PageReleaser::operator()(void* pages) const {
    munmap(pages, bytes);
}

Pages zeroed_pages(std::size_t bytes) {
    void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // A table is read at random, so with small pages most reads would miss the TLB.
    madvise(pages, bytes, MADV_HUGEPAGE);
#endif
    return {pages, {bytes}};
}

}  // namespace parlour::search
