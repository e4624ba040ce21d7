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

/// They come from an independent implementation.
std::vector<Row> known_counts() {
    const std::string table = contents_of(source_folder() / "tests/data/perft.tsv");
    std::vector<Row> rows;
    int line = 0;
    for (const auto text : split(table, '\n')) {
        ++line;
        const auto fields = split(text, '\t');
        if (line == 1 || text.empty()) continue;
        rows.push_back({line, std::string(fields[0]), std::string(fields[1]),
                        std::string(fields[2]), parse_integer(fields[3]).value(),
                        parse_integer<std::uint64_t>(fields[4]).value()});
    }
    return rows;
}

/// The row's settings, with the data of each file that they name in tests/data.
std::string settings_of(const Row& row) {
    std::string text;
    for (auto [name, value] : parse_settings(row.settings)) {
        const OptionSpec* spec = find_game(row.game).model.options.find(name);
        const auto* option = std::get_if<ChoiceOption>(&spec->kind);
        if (option && option->file && !option->find(value)) {
            const std::string file = contents_of(source_folder() / "tests/data" / value);
            value = std::string(data_prefix).append(option->file->read(file));
        }
        text.append(name).append("=").append(value).append(" ");
    }
    return text;
}

class Perft : public testing::TestWithParam<Row> {};

TEST_P(Perft, MatchesTheKnownCount) {
    const Row& row = GetParam();
    const History history = played(row.game, settings_of(row), row.moves);
    EXPECT_EQ(history.now().state().perft(row.depth), row.nodes);
}

INSTANTIATE_TEST_SUITE_P(Table, Perft, testing::ValuesIn(known_counts()), [](const auto& row) {
    std::string name = row.param.game + "_line_" + std::to_string(row.param.line);
    std::ranges::replace(name, '-', '_');
    return name;
});

}  // namespace
}  // namespace parlour::test
