#include "scene/overlays.h"

#include <gmock/gmock.h>

#include "core/percent.h"
#include "scene/marks.h"

namespace parlour::scene {
namespace {

constexpr Rect cell{0, 0, 1, 1};

/// The contrast of the last label with the fill that lies right under it.
double label_contrast(const Items& items, Theme theme) {
    Colour under;
    double found = 0;
    for (const Item& item : items) {
        if (const auto* box = std::get_if<Box>(&item.look)) under = box->fill;
        if (const auto* label = std::get_if<Label>(&item.look)) {
            found = contrast(label->colour, under, theme);
        }
    }
    return found;
}

TEST(Overlays, OnlyWhatIsCertainIsCalledSo) {
    EXPECT_EQ(percent_of(0), 0);
    EXPECT_EQ(percent_of(0.001), 1);
    EXPECT_EQ(percent_of(1.0 / 3), 33);
    EXPECT_EQ(percent_of(0.999), 99);
    EXPECT_EQ(percent_of(1), 100);
}

TEST(Overlays, AnEvenPointIsNobodysAndASureOneIsBoldest) {
    const auto shade = [](double chance) { return mark_owner(cell, 0, rgb(0), chance); };
    EXPECT_TRUE(shade(0.52).empty());
    EXPECT_GT(shade(1).at(0).box.width, shade(0.7).at(0).box.width);
    EXPECT_GT(shade(1).at(0).opacity, shade(0.7).at(0).opacity);
}

TEST(Overlays, EveryFigureIsLegible) {
    for (const Theme theme : {Theme::light, Theme::dark}) {
        for (const double chance : {0.0, 0.1, 0.3, 0.6, 1.0}) {
            EXPECT_GE(label_contrast(mark_risks({{cell, chance}}, cell), theme), 4.5) << chance;
        }
        for (const Tone tone : {Tone::advice, Tone::good, Tone::doubtful, Tone::bad, Tone::quiet}) {
            EXPECT_GE(label_contrast(mark_place(cell, tone, verbatim(1)), theme), 4.5);
        }
    }
}

}  // namespace
}  // namespace parlour::scene
