#include "store/history/csv.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.h"
#include "formats/players.h"
#include "store/files.h"
#include "store/history/wording.h"

namespace parlour::history {
namespace {

constexpr std::string_view header =
    "date,game,options,level,result,seconds,moves,points,helped,practice,winners,"
    "seat_1,seat_2,seat_3,seat_4\r\n";

/// A spreadsheet would work out `=1+1`, and make a number of `007` or a date of `1/2`.
bool needs_apostrophe(std::string_view text) {
    if (text.empty()) return false;
    const auto first = static_cast<unsigned char>(lower_case(text.substr(0, 1)).front());
    if (first < 0x80) return first < 'a' || first > 'z';
    constexpr std::array<std::string_view, 4> full_width{"＝", "＋", "－", "＠"};
    return std::ranges::any_of(full_width, [&](auto sign) { return text.starts_with(sign); });
}

/// Always in quotes, so that no other separator can split it either.
std::string text_field(std::string_view text) {
    std::string field = needs_apostrophe(text) ? "\"'" : "\"";
    for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
    return field + '"';
}

std::string row_of(const Entry& entry) {
    std::vector<std::string> winners;
    for (const Seat seat : entry.winners.list()) winners.push_back(std::to_string(seat + 1));
    std::string row = fmt::format(
        "{},{},{},{},{},{}.{:03},{},{},{},{},{}", entry.date, entry.game, text_field(entry.options),
        entry.level.word(), result_word(entry.result), entry.time.count() / 1000,
        entry.time.count() % 1000, entry.moves, entry.points ? std::to_string(*entry.points) : "",
        entry.helped, entry.practice, join(winners, " "));
    for (Seat seat = 0; seat < max_seats; ++seat) {
        row += ',';
        if (seat < std::ssize(entry.players)) row += text_field(recorded_name(entry.players, seat));
    }
    return row + "\r\n";
}

}  // namespace

int export_csv(const Archive& archive, const std::string& game, const std::filesystem::path& path) {
    // In batches, so that another Parlour never waits long to keep a game.
    constexpr int batch = 2000;
    std::string text(header);
    int count = 0;
    for (auto entries = archive.list(game, batch); !entries.empty();
         entries = archive.list(game, batch, entries.back().id)) {
        for (const Entry& entry : entries) text += row_of(entry);
        count += static_cast<int>(entries.size());
    }
    try {
        write_file(path, text);
    } catch (const Error& error) {
        throw Error(say("cannot save {0}: {1}", path.string(), error.message()));
    }
    return count;
}

}  // namespace parlour::history
