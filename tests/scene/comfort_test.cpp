#include <gmock/gmock.h>

#include "core/random.h"
#include "scene/high_contrast.h"
#include "scene/stills.h"

namespace parlour::scene {
namespace {

constexpr std::array themes{Theme::light, Theme::dark};

double stark_ratio(Colour one, Colour other, Theme theme) {
    return contrast(in_high_contrast(one), in_high_contrast(other), theme);
}

TEST(HighContrast, TextHasSevenToOneAndEdgesFourAndAHalf) {
    using namespace palette;
    for (const Theme theme : themes) {
        for (const Colour ground : {window, card, raised, accent_wash, danger_wash}) {
            for (const Colour text : {ink, quiet_ink, accent, danger})
                EXPECT_GE(stark_ratio(text, ground, theme), 7);
            EXPECT_GE(stark_ratio(outline, ground, theme), 4.5);
        }
        EXPECT_GE(stark_ratio(on_accent, accent, theme), 7);
    }
}

TEST(HighContrast, LetteringThatWasLegibleOnlyGains) {
    Random random(1);
    int pairs = 0;
    while (pairs < 2000) {
        const Colour ink = rgb(random.below(1 << 24));
        const Colour ground = rgb(random.below(1 << 24));
        const double before = contrast(ink, ground, Theme::light);
        if (before < 4.6) continue;
        ++pairs;
        ASSERT_GE(contrast(deepened(ink), ground, Theme::light), before);
    }
    EXPECT_GE(contrast(deepened(rgb(0x23742f)), rgb(0xfdf8ec), Theme::light), 11);
}

TEST(HighContrast, AFaintLineGetsThreeToOneAgainstItsOwnGround) {
    for (const Colour ground : {rgb(0xfffcf2, 0x26363a), rgb(0x0b0e1c, 0x2f8f5e)}) {
        const Items drawn =
            with_clear_lines({{{0, 0, 9, 9}, Box{rgb(0x808080)}},
                              {{1, 1, 4, 4}, Box{ground}},
                              {{}, Path{{{1, 2}, {5, 2}}, rgb(0x808080).faded(0.1), 0.1}}});
        const Colour line = std::get<Path>(drawn.back().look).stroke;
        EXPECT_EQ(line.alpha, 1);
        for (const Theme theme : themes) EXPECT_GE(contrast(line, ground, theme), 3);
    }
}

TEST(HighContrast, ALineOnAClothIsSetOffFromTheCloth) {
    constexpr Colour felt = rgb(0x2f8f5e);
    const Items drawn = with_clear_lines({{{0, 0, 8, 8}, Box{rgb(0x0d3b25)}},
                                          {{0, 0, 8, 8}, Sprite{"felt.svg", felt}},
                                          {{}, Path{{{0, 2}, {8, 2}}, rgb(0x2f7f5e), 0.1}}});
    EXPECT_GE(contrast(std::get<Path>(drawn.back().look).stroke, felt, Theme::light), 3);
}

TEST(Stills, EachThingThatIsToldKeepsItsLastPicture) {
    const auto frame = [](double mark, const char* words, int ms, std::optional<Sound> sound = {}) {
        return Frame{{.bounds = {mark}, .prompt = verbatim(words)}, Duration(ms), sound};
    };
    const Scene end{.prompt = verbatim("Your move")};
    const auto kept = stills({frame(1, "", 100), frame(2, "Fires", 20, Sound::blast),
                              frame(3, "Fires", 20), frame(4, "Your move", 100), frame(5, "", 900)},
                             end);
    ASSERT_EQ(kept.size(), 2);
    EXPECT_EQ(kept[0].scene.bounds.x, 3);
    EXPECT_EQ(kept[0].sound, Sound::blast);
    EXPECT_EQ(kept[1].scene.bounds.x, 5);
}

}  // namespace
}  // namespace parlour::scene
