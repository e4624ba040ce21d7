#include "games/common/user_files/number_rows.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

/// "1 2|3 4"
std::string read(std::string_view text, Decimals decimals = Decimals::possible) {
    std::vector<std::string> rows;
    for (const NumberRow& row : read_number_rows(text, decimals)) {
        rows.push_back(join(row.numbers, " "));
    }
    return join(rows, "|");
}

std::string fault_of(std::string_view text) {
    return error_of([&] { read(text); });
}

TEST(NumberRows, AFileAsPeopleSaveItReadsLikeACleanOne) {
    for (const char* text : {
             "1 2 3\n4 5 6",
             "1 2 3\r\n4 5 6\r\n",
             "1 2 3\r4 5 6\r\x1a",
             "\ufeff1,2,3\n4,5,6\n",
             "1;2;3;\n;;;\n4;5;6;\n",
             "\n\n  1\t2\t\t3  \n\n4, 5 ,6\n\n",
             "\"1\",\"2\",\"3\"\n4\u00a05\u00a06\n",
             "My map 2, 20 x 20\n=====\n1 2 3\n4 5 6\nMade on 2026-12-25\n",
             "sep=;\nc1;c2;c3\n1;2;3\n4;5;6\n",
             "地图 1\n1 2 3 # the top\n# 7 8 9\n4 5 6\n",
         }) {
        EXPECT_EQ(read(text), "1 2 3|4 5 6") << text;
    }
}

TEST(NumberRows, RowsKeepTheirLinesInTheFile) {
    EXPECT_EQ(read_number_rows("Title\r\n\r\n12\r\n\r\n34", Decimals::none),
              (std::vector<NumberRow>{{3, {"12"}}, {5, {"34"}}}));
}

TEST(NumberRows, ACommaIsADecimalMarkOnlyBetweenSemicolonsOrTabs) {
    EXPECT_EQ(read("1,5;2;3,25"), "1.5 2 3.25");
    EXPECT_EQ(read("1,5\t2"), "1.5 2");
    EXPECT_EQ(read("1,5,2, 3"), "1 5 2 3");
    EXPECT_EQ(read("1,5 2;3", Decimals::none), "1 5 2 3");
    for (const char* unclear : {"Hills\n1,5 2,5", "Hills\n1,200;3", "Hills\n1,2,3;4"}) {
        EXPECT_THAT(fault_of(unclear), HasSubstr("line 2: the comma in"));
    }
}

TEST(NumberRows, ALineWithASlipIsNeverTakenForATitle) {
    EXPECT_EQ(fault_of("13x452\n563214"), "line 1: '13x452' is not a number");
    EXPECT_EQ(fault_of("l34452\n563214"), "line 1: 'l34452' is not a number");
    EXPECT_EQ(fault_of("10\n20\n3O"), "line 3: '3O' is not a number");
    EXPECT_EQ(fault_of("heights: 1 2 3\n4 5 6"), "line 1: 'heights:' is not a number");
    EXPECT_THAT(fault_of("10\nn/a\n30"), HasSubstr("line 2 has words in the midst"));
    EXPECT_EQ(fault_of("1,,3"), "line 1: a number is missing before '3'");
    EXPECT_EQ(fault_of("1,2,#DIV/0!,4"), "line 1: '#DIV/0!' is not a number");
    EXPECT_EQ(fault_of("1\n#N/A\n3"), "line 2: '#N/A' is not a number");
    EXPECT_EQ(fault_of("1 nan 3"), "line 1: 'nan' is not a number");
}

TEST(NumberRows, AFileWithoutNumbersIsRefused) {
    EXPECT_EQ(fault_of(""), "it has no line of numbers");
    EXPECT_EQ(fault_of("Only a title\n"), "it has no line of numbers");
    EXPECT_THAT(fault_of(std::string("PK\3\4\0", 5)), HasSubstr("not plain text"));
}

}  // namespace
}  // namespace parlour::test
