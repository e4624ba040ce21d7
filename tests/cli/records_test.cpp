#include <cstdlib>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/run_cli.h"
#include "formats/charset.h"
#include "formats/sgf/syntax.h"
#include "store/game_files.h"

namespace parlour::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

class Records : public testing::Test, public Cli {
protected:
    std::string file(const std::string& name, std::string_view text) const {
        put_file(folder / name, text);
        return folder / name;
    }
    Ran convert(const fs::path& from, const std::string& to, const std::string& flags = "") const {
        return run("convert " + flags, {from, folder / to});
    }
    json shown(const fs::path& path, const std::string& flags = "") const {
        const Ran ran = run("show --json " + flags, {path});
        EXPECT_EQ(ran.status, 0) << ran.err;
        return json::parse(ran.out);
    }
};

constexpr std::string_view two_games = "(;GM[4]PB[Ada];B[aa]C[why])(;GM[4];B[aa];W[bb])";

TEST_F(Records, AGameOfACollectionIsPicked) {
    const std::string path = file("two.SGF", two_games);
    EXPECT_THAT(run("show", {path}).err, HasSubstr("has 2 games"));
    EXPECT_EQ(shown(path)["actions"], 1);
    EXPECT_EQ(shown(path, "--pick 2")["actions"], 2);
    EXPECT_THAT(run("show --pick 3", {path}).err, HasSubstr("there is no game 3"));
    EXPECT_THAT(run("show go --pick 1").err, HasSubstr("--pick goes with a file"));
}

TEST_F(Records, ConvertKeepsEveryGameOrSaysSo) {
    const std::string path = file("two.sgf", two_games);
    for (const char* name : {"out.Parlour", "out.sgf", "out.moves"}) {
        EXPECT_EQ(json::parse(convert(path, name, "--json").out)["games"], 2);
        EXPECT_EQ(shown(folder / name, "--pick 2")["actions"], 2);
    }
    const Ran ran = convert(path, "out.PSQ", "--json");
    EXPECT_THAT(ran.err, HasSubstr("leaves out the other games, the comments"));
    EXPECT_EQ(json::parse(ran.out)["warnings"].size(), 1U);
    EXPECT_EQ(convert(path, "second.psq", "--pick 2").err, "");
    EXPECT_EQ(shown(folder / "second.psq")["actions"], 2);
}

TEST_F(Records, WhatCannotBeWrittenLeavesNoFile) {
    const std::string path = file("go.sgf", "(;B[aa])");
    for (const char* name : {"out.psq", "out.obf", "out.doc", "out.png"}) {
        const Ran ran = convert(path, name);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr(name));
        EXPECT_FALSE(fs::exists(folder / name));
    }
}

TEST_F(Records, AnOriginalIsNeverReplacedWithLess) {
    const auto expect_kept = [&](const std::string& name, std::string_view text,
                                 const std::string& flags) {
        const std::string path = file(name, text);
        EXPECT_EQ(run("show " + flags, {path, "--save", folder / "." / name}).status, 2) << name;
        EXPECT_EQ(contents_of(path), text);
    };
    expect_kept("two.sgf", two_games, "");
    expect_kept("mail.sgf", "Dear Ada\n(;B[aa])", "");
    expect_kept("guessed.sgf", "(;PB[\x88\xe4\x8e\x52])", "");
    expect_kept("one.obf",
                std::string(27, '-') + "OX------XO" + std::string(27, '-') + " X; F5:+0;",
                "--moves f5");

    const std::string path = file("plain.sgf", "(;;B[aa]C[kept])");
    EXPECT_EQ(run("show --moves d4", {path, "--save", path}).status, 0);
    EXPECT_THAT(contents_of(path), HasSubstr(";B[aa]C[kept];W[dp]"));
}

TEST_F(Records, ShowSavesByExtension) {
    for (const auto& [name, start] : {std::pair{"a.txt", "f5\n"},
                                      {"a.sgf", "(;FF[4]GM[2]"},
                                      {"a.obf", "---"},
                                      {"a.svg", "<?xml"},
                                      {"a.moves", "game: reversi"},
                                      {"a", "{"}}) {
        EXPECT_EQ(run("show reversi --moves f5 --save", {folder / name}).status, 0);
        EXPECT_THAT(contents_of(folder / name), StartsWith(start));
    }
}

TEST_F(Records, MapsAreReadInEveryEncodingOfNotepad) {
    const std::string map = "Carte\r\n1;2;3;4\r\n2;3;4;1\r\n3;4;1;2\r\n4;1;2;3\r\n";
    std::string little;
    std::string big;
    for (const char sign : map) {
        little += {sign, '\0'};
        big += {'\0', sign};
    }
    for (const std::string& text :
         {map, "\xef\xbb\xbf" + map, "\xff\xfe" + little, "\xfe\xff" + big, little,
          "\xcele\r\n1\xa0"
          "2\xa0"
          "3\xa0"
          "4" +
              map.substr(14)}) {
        const Ran ran = run("show filler --json --set", {"map=" + file("map.csv", text)});
        ASSERT_EQ(ran.err, "");
        EXPECT_EQ(json::parse(ran.out)["board"], json({"1234", "2341", "3412", "4123"}));
    }
}

/// With the public files that PARLOUR_TEST_DATA names.
class PublicRecords : public Records {
protected:
    struct Row {
        fs::path path;
        int size, moves, black, white;
    };

    void SetUp() override {
        const char* named = std::getenv("PARLOUR_TEST_DATA");
        if (!named) GTEST_SKIP() << "PARLOUR_TEST_DATA is not set";
        data = named;
        std::istringstream table(contents_of(data / "sgf/expected.tsv"));
        std::string name;
        std::getline(table, name);
        for (Row row{}; table >> name >> row.size >> row.moves >> row.black >> row.white;) {
            row.path = data / "sgf" / name;
            rows.push_back(row);
        }
        ASSERT_GT(rows.size(), 20U);
    }

    void expect_position(const fs::path& path, const Row& row) const {
        const json position = shown(path);
        const std::string board = join(position["board"].get<std::vector<std::string>>(), "");
        EXPECT_EQ(position["board"].size(), static_cast<std::size_t>(row.size)) << row.path;
        EXPECT_EQ(position["actions"], row.moves) << row.path;
        EXPECT_EQ(std::ranges::count(board, 'x'), row.black) << row.path;
        EXPECT_EQ(std::ranges::count(board, 'o'), row.white) << row.path;
    }

    fs::path data;
    std::vector<Row> rows;
};

void bring_up_to_date(sgf::Properties& properties) {
    for (const char* name : {"FF", "GM", "CA", "SZ"}) properties.erase(name);
    for (auto& [name, values] : properties) {
        if (name == "C") values = {sgf::text_of(values.front())};
        if ((name == "B" || name == "W") && values.front() == "tt") values = {""};
        if (name == "KM" && values.front() == "325") values = {"6.5"};
    }
}

/// A file's nodes as the parser alone gives them, but for what writing brings up to date.
std::vector<std::pair<int, sgf::Properties>> nodes_of(const fs::path& path) {
    std::string bytes = contents_of(path);
    // A move in the root gets a node of its own.
    if (path.filename() == "long_names_ff1_9.sgf") bytes.insert(bytes.find("Black[ff]"), ";");
    const auto declared = bytes.find("CA[");
    const std::string charset =
        declared == std::string::npos
            ? ""
            : bytes.substr(declared + 3, bytes.find(']', declared) - declared - 3);
    const std::string text =
        (shows_encoding(bytes) ? decode_text(bytes) : decode_sgf_text(bytes, charset)).text;
    std::vector<std::pair<int, sgf::Properties>> nodes;
    for (const sgf::GameText& game : sgf::split_games(text).games) {
        for (sgf::Node& node : sgf::parse_game(game)) {
            bring_up_to_date(node.properties);
            nodes.emplace_back(node.parent, node.properties);
        }
    }
    return nodes;
}

TEST_F(PublicRecords, EverySgfOpensAsExpectedAndIsWrittenAgainWithoutLoss) {
    for (const Row& row : rows) {
        expect_position(row.path, row);
        EXPECT_EQ(convert(row.path, "via.parlour").status, 0);
        expect_position(folder / "via.parlour", row);
        EXPECT_EQ(convert(folder / "via.parlour", "back.sgf").err, "");
        EXPECT_EQ(nodes_of(folder / "back.sgf"), nodes_of(row.path)) << row.path;
        fs::remove(folder / "via.parlour");
        fs::remove(folder / "back.sgf");
    }
}

TEST_F(PublicRecords, EveryOthelloProblemIsWrittenAgainAsItWas) {
    for (const char* name : {"fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf"}) {
        EXPECT_EQ(convert(data / "reversi" / name, "via.sgf").err, "");
        EXPECT_EQ(convert(folder / "via.sgf", name).err, "");
        const std::string before = contents_of(data / "reversi" / name);
        const std::string after = contents_of(folder / name);
        EXPECT_EQ(words(after), words(before));
    }
}

constexpr const char* gnu_go = "/usr/games/gnugo";

/// The board that GNU Go finds in a file, top row first.
std::vector<std::string> board_by_gnu_go(const fs::path& path, int size, std::string& komi) {
    const fs::path asked = path.string() + ".in";
    const fs::path told = path.string() + ".out";
    put_file(asked,
             "loadsgf " + path.string() + "\nlist_stones black\nlist_stones white\nget_komi\n");
    EXPECT_EQ(
        std::system(fmt::format("{} --mode gtp <'{}' >'{}'", gnu_go, asked.string(), told.string())
                        .c_str()),
        0);
    const std::string answers = contents_of(told);
    const auto parts = split(answers, '=');
    std::vector<std::string> board(size, std::string(size, '.'));
    for (const int colour : {0, 1}) {
        for (const std::string_view point : words(parts.at(2 + colour))) {
            const int column = point[0] - 'A' - (point[0] > 'I' ? 1 : 0);
            board[size - parse_integer(point.substr(1)).value()][column] = "xo"[colour];
        }
    }
    komi = trimmed(parts.at(4));
    return board;
}

TEST_F(Records, GnuGoReadsOurOwnGames) {
    if (!fs::exists(gnu_go)) GTEST_SKIP() << "GNU Go is not installed";
    const fs::path path = folder / "own.sgf";
    const Ran ran =
        run("show go --json --set size=13 --set handicap=3 --set komi=-2.5 --save",
            {path, "--moves", "a1 a2 n13 b1 pass pass resume j9 pass pass accept accept"});
    std::string komi;
    EXPECT_EQ(json(board_by_gnu_go(path, 13, komi)), json::parse(ran.out)["board"]);
    EXPECT_EQ(komi, "-2.5");
}

TEST_F(PublicRecords, GnuGoReadsWhatWeWriteOfThem) {
    if (!fs::exists(gnu_go)) GTEST_SKIP() << "GNU Go is not installed";
    for (const Row& row : rows) {
        ASSERT_EQ(convert(row.path, "ours.sgf", "--pick 1").status, 0);
        std::string komi;
        EXPECT_EQ(json(board_by_gnu_go(folder / "ours.sgf", row.size, komi)),
                  shown(row.path)["board"])
            << row.path;
    }
}

}  // namespace
}  // namespace parlour::test
