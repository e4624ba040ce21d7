// The fuzzer's targets in an ordinary build, on their seeds and on all that they have found.

#include <gmock/gmock.h>

#include "fuzz/target.h"
#include "support/files.h"

namespace parlour::fuzz {
namespace {

namespace fs = std::filesystem;

class Fuzzing : public testing::TestWithParam<std::string_view> {
protected:
    [[nodiscard]] static const Target& target() { return find_target(GetParam()); }
};

// A seed that is refused would keep the fuzzer from all that lies behind the refusal.
TEST_P(Fuzzing, EveryProbeHasSeedsAndAcceptsThem) {
    const Seeds seeds = target().seeds();
    for (const std::string& seed : seeds.inputs()) {
        EXPECT_NO_THROW(EXPECT_TRUE(target().run(seed)) << seed) << seed;
    }
    for (const Probe& probe : target().probes) {
        EXPECT_THAT(seeds.inputs(),
                    testing::Contains(testing::StartsWith(std::string(probe.name) + ' ')));
    }
}

TEST(Findings, StayFixed) {
    int replayed = 0;
    for (const auto& folder :
         fs::directory_iterator(test::source_folder() / "tests/data/findings")) {
        const Target& target = find_target(folder.path().filename().string());
        for (const auto& file : fs::directory_iterator(folder)) {
            EXPECT_NO_THROW(std::ignore = target.run(test::contents_of(file))) << file;
            ++replayed;
        }
    }
    EXPECT_GT(replayed, 0);
}

std::vector<std::string_view> target_names() {
    std::vector<std::string_view> names;
    for (const Target& target : targets()) names.push_back(target.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Targets, Fuzzing, testing::ValuesIn(target_names()),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace
}  // namespace parlour::fuzz
