#include "net/advert.h"

#include "core/text.h"
#include "formats/game_json.h"
#include "net/message.h"

namespace parlour::net {
namespace {

constexpr std::string_view search_message = R"({"type":"parlour-search"})";

}  // namespace

std::string search_datagram() {
    std::string datagram(search_message);
    datagram.resize(datagram_size, ' ');
    return datagram;
}

bool is_search(std::string_view datagram) {
    return datagram.size() == datagram_size && trimmed(datagram) == search_message;
}

std::string write_advert(const Advert& advert) {
    return line_of({{"type", "parlour-game"},
                    {"protocol", advert.protocol},
                    {"game", advert.game},
                    {"host", advert.host},
                    {"port", advert.address.port},
                    {"vacant", advert.vacant}});
}

std::optional<Advert> read_advert(std::string_view datagram, std::string sender) try {
    const nlohmann::json answer = parse_json(datagram);
    const JsonReader reader = reader_of(answer);
    if (reader.text("type") != "parlour-game") return std::nullopt;
    return Advert{{std::move(sender), reader.integer("port", 1, Address::highest_port)},
                  clean_name(reader.text("game")),
                  clean_name(reader.text("host")),
                  reader.integer("vacant", 0, max_seats),
                  reader.integer("protocol", 0, any_number)};
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace parlour::net
