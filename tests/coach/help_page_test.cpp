#include "coach/help_page.h"

#include "support/every_game.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

class AnyHelp : public EveryGame {};

TEST_P(AnyHelp, HasOneToThreePicturesOfLegalPositions) {
    int pictures = 0;
    for (const coach::HelpPart& part : coach::read_help(help_text(model()))) {
        const auto* picture = std::get_if<coach::HelpPicture>(&part);
        if (picture == nullptr) continue;
        ++pictures;
        EXPECT_EQ(error_of([&] { std::ignore = picture->diagram.play(model()); }), "")
            << picture->caption;
    }
    EXPECT_GE(pictures, 1);
    EXPECT_LE(pictures, 3);
}

FOR_EVERY_GAME(AnyHelp);

TEST(HelpPage, IsCutAtItsPictures) {
    const std::string_view help =
        "One\n\n```picture\nsettings: size=5\nset-up: x:a1\nmoves: b2 c3\nmark: a1=7\n"
        "caption: A: b\n```\n\nTwo\n";
    const auto parts = coach::read_help(help);
    ASSERT_EQ(parts.size(), 3);
    const auto& picture = std::get<coach::HelpPicture>(parts[1]);
    EXPECT_EQ(picture.caption, "A: b");
    EXPECT_EQ(picture.diagram.marks.at(0).place, "a1");
    EXPECT_EQ(picture.diagram.marks.at(0).label, "7");
    EXPECT_THAT(rows_of(picture.diagram.play(find_game("gomoku").model)),
                testing::ElementsAre("x....", ".x...", "..o..", ".....", "....."));
    EXPECT_EQ(coach::without_pictures(help), "One\n\nTwo\n");
}

TEST(HelpPage, NamesWhatIsWrongWithAPicture) {
    const auto fault = [](std::string_view help) {
        return error_of([&] { std::ignore = coach::read_help(help); });
    };
    EXPECT_THAT(fault("\n```picture\nmoves: a1\n```\n"), HasSubstr("needs a caption"));
    EXPECT_THAT(fault("\n```picture\ncaption: A\n"), HasSubstr("never closed"));
    EXPECT_THAT(fault("\n```picture\ncaption: A\nmove: a1\n```\n"), HasSubstr("line 2"));
    EXPECT_THAT(fault("\n```picture\nseed: x\n```\n"), HasSubstr("not a whole number"));
}

}  // namespace
}  // namespace parlour::test
