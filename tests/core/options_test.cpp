#include <gmock/gmock.h>

#include "core/option_schema.h"
#include "support/games.h"

namespace parlour {
namespace {

using test::error_of;
using testing::HasSubstr;

std::optional<int> below_size(const Options& earlier) {
    return earlier.integer("size") - 1;
}

std::optional<int> half_with_handicap(const Options& earlier) {
    return earlier.integer("handicap") > 0 ? std::optional(50) : std::nullopt;
}

class OptionsOfAGame : public testing::Test {
protected:
    [[nodiscard]] Options resolve(std::string_view settings, std::string_view preset = {}) const {
        return schema_.resolve(parse_settings(settings), preset);
    }
    [[nodiscard]] Options changed(std::string_view before, std::string_view change) const {
        return schema_.changed(resolve(before), parse_settings(change));
    }

private:
    OptionSchema schema_{
        .specs = {{"size", {}, NumberOption{.min = 4, .max = 30, .usual = 8, .step = 2}},
                  {"handicap", {}, NumberOption{.max = 29, .except = 1, .max_given = below_size}},
                  {"komi",
                   {},
                   NumberOption{.max = 1000, .decimal = true, .usual_given = half_with_handicap}},
                  {"wrap", {}, FlagOption{}},
                  {"five", {}, ChoiceOption{{{"exact"}, {"or-more"}}}}},
        .presets = {{"standard", {}, "size=8 komi=6.5"}, {"house", {}, "size=10 wrap=true"}}};
};

TEST_F(OptionsOfAGame, SettingsOverrideThePresetAndTheLastWins) {
    EXPECT_EQ(resolve("").text(), "size=8 handicap=0 komi=6.5 wrap=false five=exact");
    EXPECT_EQ(resolve("size=4 size=6", "house").text(),
              "size=6 handicap=0 komi=0 wrap=true five=exact");
}

TEST_F(OptionsOfAGame, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(resolve("SIZE=06 Komi=7,50 wrap=Yes five=OR-MORE", "HOUSE"),
              resolve("size=6 komi=7.5 wrap=true five=or-more"));
}

TEST_F(OptionsOfAGame, AMistakeNamesTheOptionAndWhatItTakes) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"size=32", "size must be a number from 4 to 30 in steps of 2, not 32"},
        {"size=7", "in steps of 2, not 7"},
        {"size=big", "not 'big'"},
        {"handicap=1", "from 0 to 7 other than 1, not 1"},
        {"komi=6.125", "with at most two decimals"},
        {"wrap=maybe", "wrap must be true or false"},
        {"five=six", "one of exact, or-more"},
        {"colour=red", "the options are size, handicap, komi, wrap, five"},
        {"size", "'size'"}};
    for (const auto& mistake : mistakes) {
        EXPECT_THAT(error_of([&] { std::ignore = resolve(mistake.first); }),
                    HasSubstr(mistake.second));
    }
    EXPECT_THAT(error_of([&] { std::ignore = resolve("", "pro"); }),
                HasSubstr("the presets are standard, house"));
}

TEST_F(OptionsOfAGame, ADependentDefaultBeatsThePresetButNotTheUser) {
    EXPECT_EQ(resolve("handicap=2").hundredths("komi"), 50);
    EXPECT_EQ(resolve("handicap=2 komi=3").hundredths("komi"), 300);
}

TEST_F(OptionsOfAGame, AChangeInAFormCarriesTheOthersAlong) {
    EXPECT_EQ(changed("size=20 handicap=15", "size=6").integer("handicap"), 5);
    EXPECT_EQ(changed("", "handicap=2").hundredths("komi"), 50);
    EXPECT_EQ(changed("handicap=2 komi=3", "handicap=3").hundredths("komi"), 300);
}

TEST_F(OptionsOfAGame, CountingStepsOverTheValueThatIsLeftOut) {
    EXPECT_EQ(changed("handicap=0", "handicap=1").integer("handicap"), 2);
    EXPECT_EQ(changed("handicap=2", "handicap=1").integer("handicap"), 0);
}

}  // namespace
}  // namespace parlour
