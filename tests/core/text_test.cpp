#include "core/text.h"

#include <gmock/gmock.h>

#include "core/cell.h"
#include "core/message.h"
#include "core/random.h"
#include "core/time.h"

namespace parlour {
namespace {

using namespace std::chrono_literals;

TEST(Text, ReadsDecimalsWithAPointOrAComma) {
    EXPECT_EQ(parse_hundredths("6.5"), 650);
    EXPECT_EQ(parse_hundredths("6,5"), 650);
    EXPECT_EQ(parse_hundredths("7"), 700);
    EXPECT_EQ(parse_hundredths("-0.25"), -25);
    EXPECT_EQ(parse_hundredths("6.500"), 650);
    for (const char* bad : {"", ".", "-", "6.125", "6.5.5", "1e2", "6.-5", "six", "99999999999"}) {
        EXPECT_EQ(parse_hundredths(bad), std::nullopt) << bad;
    }
}

TEST(Text, WritesDecimalsThatReadBack) {
    EXPECT_EQ(hundredths_text(650), "6.5");
    EXPECT_EQ(hundredths_text(700), "7");
    EXPECT_EQ(hundredths_text(-5), "-0.05");
    for (int value = -1000; value <= 1000; ++value) {
        ASSERT_EQ(parse_hundredths(hundredths_text(value)), value);
    }
}

TEST(Text, MakesAnyBytesPrintable) {
    EXPECT_EQ(printable("Zoë 碁", 40), "Zoë 碁");
    EXPECT_EQ(printable("a\x1b[2Jb\n", 40), "a?[2Jb?");
    EXPECT_EQ(printable("\xc0\xaf|\xed\xa0\x80|\xe2\x82", 40), "??|???|??");
    EXPECT_EQ(printable("碁碁碁", 2), "碁碁");
    EXPECT_EQ(quote(std::string(1000, 'x')), "'" + std::string(60, 'x') + "…'");
}

TEST(Text, ShowsClocks) {
    EXPECT_EQ(clock_text(7999ms), "0:07");
    EXPECT_EQ(clock_text(12min + 34s), "12:34");
    EXPECT_EQ(clock_text(1h + 2min + 3s), "1:02:03");
}

TEST(Messages, NeverExpandAUsersText) {
    EXPECT_EQ(english(say("{0} beats {1}", "{1}", "Ada")), "{1} beats Ada");
    EXPECT_EQ(english(say_count(1, "{0} mine", "{0} mines")), "1 mine");
    EXPECT_EQ(english(say_count(0, "{0} mine", "{0} mines")), "0 mines");
}

TEST(Cells, AreNamedPastTheAlphabet) {
    EXPECT_EQ(cell_name({25, 0}), "z1");
    EXPECT_EQ(cell_name({26, 49}), "aa50");
    EXPECT_EQ(cell_name({1, 9}), "b10");
    EXPECT_EQ(cell_name({1, 99}), "b100");
    EXPECT_EQ(parse_cell("ab3"), (Cell{27, 2}));
    for (const char* bad : {"", "a", "3", "3a", "a3x", "a99999999999"}) {
        EXPECT_EQ(parse_cell(bad), std::nullopt) << bad;
    }
}

// Saves replay from their seed, so these may never change.
TEST(Chance, GivesSplitMix64sNumbers) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.next(), 0x6e789e6aa1b965f4U);
    EXPECT_EQ(random.below(1000), 26);
}

}  // namespace
}  // namespace parlour
