#include <cmath>
#include <set>

#include <QTest>

#include "desktop/play/game_screen.h"
#include "desktop/sound/mixer.h"
#include "desktop/window.h"

namespace parlour::test {
namespace {

using desktop::Samples;
using scene::Sound;

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

TEST(Effects, EachIsItsOwnShortSoftSoundWithNoClickAtTheEnds) {
    std::set<Samples> all;
    for (int sound = 0; sound <= static_cast<int>(Sound::draw); ++sound) {
        const Samples samples = desktop::synthesise(static_cast<Sound>(sound));
        EXPECT_TRUE(all.insert(samples).second) << sound;
        EXPECT_LT(std::ssize(samples), desktop::samples_per_second) << sound;
        EXPECT_THAT(peak_of(samples), testing::AllOf(testing::Gt(0.08), testing::Lt(0.7))) << sound;
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.001) << sound;
    }
}

TEST(Mixer, ManySoundsAtOnceNeverClipAndThenFallSilent) {
    desktop::Mixer mixer;
    for (int count = 0; count < 30; ++count) mixer.start(Sound::blast, 1);
    Samples out(desktop::samples_per_second);
    mixer.fill(out);
    EXPECT_THAT(peak_of(out), testing::AllOf(testing::Gt(0.7), testing::Le(1)));
    mixer.fill(out);
    EXPECT_EQ(peak_of(out), 0);
}

class Hearing : public Window {
protected:
    void TearDown() override {
        quit();
        qputenv("SDL_AUDIODRIVER", "dummy");
    }

    /// What SDL's driver for files has been given to play.
    [[nodiscard]] float peak_played() const {
        if (!std::filesystem::exists(folder / "played")) return 0;
        const std::string bytes = contents_of(folder / "played");
        Samples samples(bytes.size() / sizeof(float));
        if (samples.empty()) return 0;
        std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
        return peak_of(samples);
    }
};

TEST_F(Hearing, AMoveARefusalAndTheResultAreHeard) {
    launch("gomoku --seat human --seat human --moves \"a1 b1 a2 b2 a3 b3 a4\"");
    std::vector<Sound> heard;
    QObject::connect(window().findChild<desktop::GameScreen*>(), &desktop::GameScreen::heard,
                     [&](Sound sound) { heard.push_back(sound); });
    click("b4 b4 a5");
    EXPECT_THAT(heard,
                testing::ElementsAre(Sound::place, Sound::refusal, Sound::place, Sound::win));
    quit();
}

TEST_F(Hearing, MuteAndVolumeAreObeyedAndRemembered) {
    qputenv("SDL_AUDIODRIVER", "disk");
    qputenv("SDL_DISKAUDIOFILE", (folder / "played").c_str());
    launch("gomoku --seat human --seat human");
    choose({"Settings", "Sound", "Mute"});
    choose({"Settings", "Sound", "Volume 50%"});
    launch();
    click("a1");
    EXPECT_FALSE(std::filesystem::exists(folder / "played"));

    key(Qt::Key_M, Qt::ControlModifier);
    const float expected = peak_of(desktop::synthesise(Sound::gain)) / 4;
    EXPECT_TRUE(eventually([&] { return std::abs(peak_played() - expected) < 0.001; }));
}

TEST_F(Hearing, WithNoAudioDevicePlayGoesOn) {
    qputenv("SDL_AUDIODRIVER", "none");
    launch("gomoku --seat human --seat human");
    click("a1 a2");
    EXPECT_THAT(moves(), testing::ElementsAre("a1", "a2"));
    EXPECT_EQ(label("warning"), "");
}

}  // namespace
}  // namespace parlour::test
