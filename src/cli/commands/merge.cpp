#include "cli/commands/commands.h"
#include "cli/commands/match_report.h"
#include "cli/commands/sprt.h"
#include "engines/match/match_folder.h"

namespace parlour::cli {
namespace {

using namespace engines;

/// The result of the match whose shards were saved in these folders. It changes none of them.
MatchResult merge(const std::vector<std::string>& folders,
                  const std::optional<std::string>& sequential_test) {
    std::vector<MatchFolder> parts;
    int games = 0;
    for (const std::string& folder : folders) {
        const auto part = MatchFolder::find(folder);
        if (!part) throw Error(say("{0} holds no match; give the folders of match --out", folder));
        parts.push_back(*part);
        if (const auto difference = parts.front().manifest().difference(part->manifest())) {
            throw Error(say("{0} and {1} hold two matches, which differ in their {2}",
                            folders.front(), folder, *difference));
        }
        games = std::max(games, part->manifest().games);
    }

    const Manifest& manifest = parts.front().manifest();
    Tally tally(manifest.entrants,
                parse_test(sequential_test, static_cast<int>(manifest.entrants.size())));
    for (int number = 0; number < games; ++number) {
        for (auto part = parts.begin(); part != parts.end() && !tally.has(number); ++part) {
            if (const auto result = part->result(number)) tally.add(number, *result);
        }
    }
    MatchResult result = tally.result();
    result.seed = manifest.seed;
    result.missing = tally.decided() ? 0 : games - result.games;
    return result;
}

}  // namespace

void declare_merge(Command& command) {
    auto& folders = command.keep<std::vector<std::string>>();
    auto& bounds = command.keep<std::optional<std::string>>();
    command.texts("DIR", folders, "The folders of match --out").required();
    add_sequential_test(command, bounds);
    command.reports([&] { return MatchReport{merge(folders, bounds)}; });
}

}  // namespace parlour::cli
