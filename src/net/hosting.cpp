#include "net/hosting.h"

#include "core/text.h"
#include "formats/game_json.h"

namespace parlour::net {
namespace {

using nlohmann::json;

constexpr std::string_view format_name = "parlour-hosting";
constexpr int format_version = 1;
/// Leaves room to count on.
constexpr int highest_count = any_number / 2;

}  // namespace

std::string write_hosting(const Hosting& hosting) {
    json document{{"format", format_name},
                  {"version", format_version},
                  {"listen", hosting.listening.text()},
                  {"secret", hosting.secret},
                  {"takes_knocks", hosting.takes_knocks},
                  {"epoch", hosting.epoch},
                  {"round", hosting.round},
                  {"remote", json::array()}};
    for (const Seat seat : hosting.remote.list()) {
        const Holder& holder = hosting.holders[seat];
        document["remote"].push_back({{"seat", seat + 1},
                                      {"id", holder.id},
                                      {"name", holder.name},
                                      {"program", holder.is_program}});
    }
    return line_of(document) + '\n';
}

Hosting read_hosting(std::string_view text, int seat_count) {
    const json document = parse_json(text);
    const JsonReader reader(document, say("the file"));
    if (reader.text("format") != format_name) reader.fail("format", verbatim(format_name));
    if (reader.integer("version", 1, any_number) > format_version)
        throw Error(say("it needs a newer Parlour"));
    Hosting hosting{.listening = parse_address(reader.text("listen")),
                    .secret = reader.text("secret"),
                    .takes_knocks = reader.flag("takes_knocks"),
                    .epoch = reader.integer("epoch", 0, highest_count),
                    .round = reader.integer("round", 0, highest_count)};
    for (const json& object : reader.array("remote")) {
        const JsonReader holder(object, say("a seat"));
        const Seat seat = holder.integer("seat", 1, seat_count) - 1;
        hosting.remote.insert(seat);
        hosting.holders[seat] = {holder.text("id"), clean_name(holder.text("name")),
                                 holder.flag("program")};
    }
    return hosting;
}

}  // namespace parlour::net
