#include <gmock/gmock.h>

#include "cli/run_cli.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class OptionFiles : public testing::Test, public Cli {
protected:
    [[nodiscard]] std::string file() const { return folder / "My Map.TXT"; }

    [[nodiscard]] Ran show_map(std::string_view text, std::vector<std::string> more = {}) const {
        put_file(file(), text);
        more.insert(more.end(), {"--set", "map=" + file()});
        return run("show filler --json", more);
    }
};

constexpr std::string_view clean_map = "1234\n2345\n3456\n4562\n";

TEST_F(OptionFiles, AMapReadsTheSameInAnyOfNotepadsEncodings) {
    const Ran clean = show_map(clean_map, {"--seed", "1"});
    EXPECT_THAT(clean.out, HasSubstr("\"3456\""));
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char sign : clean_map) {
        little += {sign, '\0'};
        big += {'\0', sign};
    }
    for (const std::string& text : {little, big, "\xef\xbb\xbf" + std::string(clean_map),
                                    "K\xfcste\r\n" + std::string(clean_map)}) {
        EXPECT_EQ(show_map(text, {"--seed", "1"}).out, clean.out);
    }
}

TEST_F(OptionFiles, ALoadedMapLivesInsideTheSave) {
    const std::string save = folder / "game.parlour";
    const Ran saved = show_map(clean_map, {"--moves", "3", "--save", save});
    ASSERT_EQ(saved.status, 0);
    std::filesystem::remove(file());
    EXPECT_EQ(run("show --json", {save}).out, saved.out);
}

TEST_F(OptionFiles, AFaultNamesTheFileAndTheLine) {
    const Ran ran = show_map("Lakes\n1234\n23x5\n");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, AllOf(HasSubstr(file()), HasSubstr("line 3")));
    EXPECT_THAT(show_map(std::string(2 << 20, '1')).err, HasSubstr("larger than 1 MiB"));
    EXPECT_THAT(run("show filler --set map=gone.txt").err, HasSubstr("cannot open gone.txt"));
    EXPECT_THAT(run("show filler --set map=randon").err, HasSubstr("random or a file"));
}

}  // namespace
}  // namespace parlour::test
