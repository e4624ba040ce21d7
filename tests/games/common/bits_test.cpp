#include "games/common/board/bits.h"

#include <gtest/gtest.h>

namespace parlour::test {
namespace {

TEST(Bits, CountAndFindEverySetBitOfSparseAndFullWords) {
    Random random(1);
    std::vector<std::uint64_t> words{0, 1, std::uint64_t{1} << 63, ~std::uint64_t{0}};
    for (int more = 0; more < 100; ++more) {
        words.push_back(random.next());
        words.push_back(words.back() & random.next());
        words.push_back(words.back() & random.next());
    }
    for (const std::uint64_t word : words) {
        int rank = 0;
        for (std::uint64_t left = word; left != 0; left &= left - 1) {
            EXPECT_EQ(bits::nth(word, rank++), std::countr_zero(left));
        }
        EXPECT_EQ(bits::count(word), rank);
    }
}

}  // namespace
}  // namespace parlour::test
