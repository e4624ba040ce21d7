#include "formats/save_file.h"

#include <gmock/gmock.h>

#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string replaced(std::string text, std::string_view old, std::string_view by) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + by.size())) {
        text.replace(at, old.size(), by);
    }
    return text;
}

std::string problem_with(const std::string& text) {
    return error_of([&] { std::ignore = read_save(text); });
}

std::filesystem::path samples() {
    return source_folder() / "tests/data/saves";
}

/// Two named people under a time limit, with a comment, a variation, and a move undone.
std::string sample() {
    return contents_of(samples() / "1/variations.parlour");
}

TEST(OldSaves, AllStillOpenAndLoseNothingWhenSavedAgain) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(samples())) {
        if (entry.is_directory()) continue;
        SCOPED_TRACE(entry.path());
        const Record record = read_save(contents_of(entry.path()));
        const Record again = read_save(write_save(record));
        EXPECT_GT(record.tree.size(), 1);
        EXPECT_EQ(again.tree, record.tree);
        EXPECT_EQ(again.players, record.players);
    }
}

TEST(OldSaves, VersionOneKeepsACollection) {
    const Collection saves = read_saves(contents_of(samples() / "1/collection.parlour"));
    ASSERT_EQ(saves.games.size(), 2U);
    EXPECT_EQ(saves.games[0].title(), "go, Ada");
    EXPECT_EQ(rows_of(History(saves.games[0].open(Purpose::play))).front(), ".ox.");
    EXPECT_EQ(History(saves.games[1].open(Purpose::play)).step(0).text, "e5");
}

TEST(OldSaves, VersionOneOpensWhole) {
    const History history(read_save(sample()));
    const Record& record = history.record();
    EXPECT_EQ(record.start.options.text(), "size=9 five=or-more wrap=false");
    EXPECT_EQ(record.start.seed, 18446744073709551615U);
    EXPECT_EQ(record.players, (Players{{.name = "Zoë \"Z\""}, {.name = "Bo"}}));
    EXPECT_EQ(time_limit_text(record.time_limit.value()), "5m+3s");
    EXPECT_EQ(history.depth(), 2);
    EXPECT_EQ(history.length(), 3);
    EXPECT_EQ(rows_of(history)[4], "...ox....");
    EXPECT_EQ(history.now().thinking_time(0), 1500ms);
    EXPECT_EQ(record.pending_thought, 250ms);
    EXPECT_TRUE(record.helped);
    EXPECT_EQ(record.tree.step(2).comment, "Too far");
    EXPECT_THAT(record.tree.step(2).properties.at("TR"), testing::ElementsAre("aa", "bb"));
}

TEST(Saves, OpenAfterAnEditorHasBeenAtThem) {
    const MoveTree tree = read_save(sample()).tree;
    for (const std::string& text :
         {replaced(sample(), "\n", "\r\n"), "\xef\xbb\xbf" + sample(), "\n\n" + sample() + "\n ",
          replaced(sample(), "\"e5\"", "\"E5\""),
          replaced(sample(), "\"rules\"", "\"x\": 1, \"rules\"")}) {
        EXPECT_EQ(read_save(text).tree, tree);
    }
}

TEST(Saves, EveryTruncationIsRefused) {
    const std::string whole = sample();
    for (std::size_t size = 1; size + 1 < whole.size(); ++size) {
        ASSERT_THAT(problem_with(whole.substr(0, size)), HasSubstr("cut short")) << size;
    }
    EXPECT_EQ(problem_with(""), "it is empty");
}

TEST(Saves, DamageIsNamed) {
    const std::vector<std::array<std::string_view, 3>> damages{
        {"\"version\": 1", "\"version\": 2", "needs a newer Parlour: its format is version 2"},
        {"\"rules\": 1", "\"rules\": 9", "version 9 of the rules of gomoku"},
        {"parlour-save", "other", "not a Parlour save"},
        {"\"gomoku\"", "\"chess\"", "'chess'"},
        {"\"9\"", "\"99\"", "size must be a whole number from 5 to 30"},
        {"\"e4\"", "\"e5\"", "step 3, 'e5'"},
        {"\"a1\"", "\"z99\"", "step 2, 'z99'"},
        {"\"e4\"", "\"e3\"", "do not match its checksum"},
        {"\"seat\":2", "\"seat\":3", "'seat' in step 2 should be a whole number from 1 to 2"},
        {"\"after\":1", "\"after\":7", "'after' in step 3"},
        {"\"current\": 3", "\"current\": 2", "not on the current line"},
        {"\"seed\"", "\"deed\"", "'seed' is missing"},
        {"\"5m+3s\"", "\"soon\"", "a time limit is like"},
        {"\"helped\": true", "\"helped\": yes", "line 10 is not valid JSON"}};
    for (const auto& [old, by, complaint] : damages) {
        EXPECT_THAT(problem_with(replaced(sample(), old, by)), HasSubstr(complaint));
    }
}

TEST(Saves, AnyChangedByteIsRefusedOrLeavesTheBoardAsItWas) {
    const auto rows = rows_of(History(read_save(sample())));
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text = sample();
        text[random.below(static_cast<int>(text.size()))] = static_cast<char>(random.below(256));
        if (problem_with(text).empty()) {
            ASSERT_EQ(rows_of(History(read_save(text))), rows) << text;
        }
    }
}

TEST(Saves, LimitsAreStated) {
    EXPECT_EQ(problem_with(std::string(largest_save + 1, ' ')), "it is larger than 16 MiB");
    EXPECT_EQ(problem_with(std::string(100'000, '[')), "it is nested more than 32 levels deep");
    EXPECT_EQ(problem_with(std::string(2'000'000, ',')), "it holds more than 1500000 values");

    std::string steps;
    for (int step = 0; step < most_steps; ++step) steps += "{},";
    EXPECT_EQ(problem_with(replaced(sample(), "\"steps\": [", "\"steps\": [" + steps)),
              "it has more than 100000 steps");
    const std::string ticks = R"({"seat":1,"action":"tick*2000000"},)";
    EXPECT_EQ(problem_with(replaced(sample(), "\"steps\": [", "\"steps\": [" + ticks + ticks)),
              "it has more than 2000000 actions");
}

}  // namespace
}  // namespace parlour::test
