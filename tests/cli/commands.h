#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/run_cli.h"
#include "store/game_files.h"

namespace parlour::test {

using Json = nlohmann::json;

class Commands : public testing::Test, public Cli {
protected:
    Json json(std::string_view line, std::vector<std::string> more = {}) {
        more.emplace_back("--json");
        const Ran ran = run(line, more);
        EXPECT_EQ(ran.status, 0);
        EXPECT_EQ(ran.err, "");
        return Json::parse(ran.out);
    }

    void expect_refusal(std::string_view line, const char* cause,
                        const std::vector<std::string>& more = {}) {
        const Ran ran = run(line, more);
        EXPECT_EQ(ran.status, 2) << line;
        EXPECT_EQ(ran.out, "") << line;
        EXPECT_THAT(ran.err,
                    testing::AllOf(testing::StartsWith("parlour-cli: "), testing::HasSubstr(cause)))
            << line;
        EXPECT_EQ(std::ranges::count(ran.err, '\n'), 1) << ran.err;
    }

    Record saved(const std::string& name) { return open_game(folder / name); }
};

inline std::string moves_of(const Record& record) {
    std::vector<std::string> moves;
    for (const NodeId node : record.tree.path_to(record.current)) {
        moves.push_back(record.tree.step(node).text);
    }
    return join(moves, " ");
}

}  // namespace parlour::test
