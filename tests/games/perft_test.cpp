#include <algorithm>

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

struct Row {
    int line;
    std::string game;
    std::string settings;
    std::string moves;
    int depth;
    std::uint64_t nodes;
};

/// The rows for the games in the catalog. They come from an independent implementation.
std::vector<Row> known_counts() {
    const std::string table = contents_of(source_folder() / "tests/data/perft.tsv");
    std::vector<Row> rows;
    int line = 0;
    for (const auto text : split(table, '\n')) {
        ++line;
        const auto fields = split(text, '\t');
        const auto is_named = [&](const Game& game) { return game.model.id == fields[0]; };
        if (std::ranges::none_of(catalog(), is_named)) continue;
        rows.push_back({line, std::string(fields[0]), std::string(fields[1]),
                        std::string(fields[2]), parse_integer(fields[3]).value(),
                        parse_integer<std::uint64_t>(fields[4]).value()});
    }
    return rows;
}

class Perft : public testing::TestWithParam<Row> {};

TEST_P(Perft, MatchesTheKnownCount) {
    const Row& row = GetParam();
    EXPECT_EQ(played(row.game, row.settings, row.moves).now().state().perft(row.depth), row.nodes);
}

INSTANTIATE_TEST_SUITE_P(Table, Perft, testing::ValuesIn(known_counts()), [](const auto& row) {
    std::string name = row.param.game + "_line_" + std::to_string(row.param.line);
    std::ranges::replace(name, '-', '_');
    return name;
});

}  // namespace
}  // namespace parlour::test
