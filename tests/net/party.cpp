#include "net/party.h"

#include <ranges>

#include "core/text.h"
#include "formats/save_file.h"

namespace parlour::test {
namespace {

class WireLink final : public net::Link {
public:
    WireLink(Party& party, Wire& wire, bool at_host)
        : party_(party), wire_(wire), at_host_(at_host) {
        own().link = this;
    }
    WireLink(const WireLink&) = delete;
    WireLink& operator=(const WireLink&) = delete;
    ~WireLink() override { own().link = nullptr; }

    void send(const std::string& message) override {
        if (at_host_) party_.said_by_host.push_back(message);
        if (!wire_.cut) other().coming.emplace_back(party_.now + party_.delay, message);
    }
    [[nodiscard]] std::size_t backlog() const override {
        std::size_t bytes = 0;
        for (const auto& [due, message] : other().coming) bytes += message.size();
        return bytes;
    }
    [[nodiscard]] Duration round_trip() const override { return 2 * party_.delay; }
    [[nodiscard]] bool from_browser() const override { return wire_.from_browser; }

private:
    [[nodiscard]] Wire::End& own() const { return at_host_ ? wire_.host : wire_.guest; }
    [[nodiscard]] Wire::End& other() const { return at_host_ ? wire_.guest : wire_.host; }

    Party& party_;
    Wire& wire_;
    bool at_host_;
};

}  // namespace

Json Caller::last(std::string_view type) const {
    for (const Json& message : std::views::reverse(heard)) {
        if (message["type"] == std::string(type)) return message;
    }
    return {};
}

void Party::open(Record record, SeatSet remote, bool takes_knocks) {
    start_host(std::move(record), {.takes_knocks = takes_knocks, .remote = remote});
}

void Party::open(std::string_view game, std::string_view settings, SeatSet remote) {
    Record record = record_of(game, settings);
    record.players.assign(record.players.size(), {});
    open(std::move(record), remote);
}

void Party::start_host(Record record, const net::Hosting& hosting) {
    host.emplace(std::move(record), hosting,
                 Services{.clock = clock(), .worker = &worker, .budget = {.time = 5ms}},
                 [this](const Record& kept, const net::Hosting& with) {
                     kept_save = write_save(kept);
                     kept_hosting = with;
                 });
}

void Party::restart_host() {
    cut_all();
    const net::Hosting hosting = kept_hosting;
    host.reset();
    start_host(read_save(kept_save), hosting);
}

std::unique_ptr<net::Link> Party::dial() {
    Wire& wire = wires.emplace_back();
    wire.cut = dials_fail || !host;
    if (!wire.cut) host->door().take(std::make_unique<WireLink>(*this, wire, true));
    return std::make_unique<WireLink>(*this, wire, false);
}

net::Guest& Party::join(const std::string& name, bool watches) {
    return join({host->hosting().secret, name, watches});
}

net::Guest& Party::join(net::Visit visit) {
    net::Guest& guest = guests.emplace_back([this] { return dial(); }, std::move(visit), clock());
    pass(2 * delay + 20ms);
    return guest;
}

Caller& Party::call() {
    Caller& caller = callers.emplace_back(Caller{dial()});
    caller.link->handlers = {
        [] {}, [&caller](const std::string& text) { caller.heard.push_back(Json::parse(text)); },
        [&caller](const Message&) { caller.lost = true; }};
    return caller;
}

Caller& Party::call_in(Json hello) {
    Caller& caller = call();
    hello.update({{"type", "hello"}, {"protocol", 1}, {"secret", host->hosting().secret}});
    caller.say(hello);
    pass(2 * delay + 20ms);
    return caller;
}

void Party::cut_all() {
    for (Wire& wire : wires) wire.cut = true;
}

void Party::deliver(Wire& wire, Wire::End& end, const Wire::End& other) const {
    if (!end.link || end.lost) return;
    if (wire.cut) end.coming.clear();
    if (!wire.cut && !std::exchange(end.opened, true) && end.link->handlers.opened)
        end.link->handlers.opened();
    while (!end.coming.empty() && end.coming.front().first <= now) {
        const std::string message = std::move(end.coming.front().second);
        end.coming.pop_front();
        end.link->handlers.received(message);
    }
    end.lost = wire.cut || (!other.link && end.coming.empty());
    if (end.lost) end.link->handlers.lost(verbatim("cut"));
}

void Party::pass(Duration time) {
    for (const Duration end = now + time; now < end; now += 1ms) {
        for (Wire& wire : wires) {
            deliver(wire, wire.host, wire.guest);
            if (!wire.stalled) deliver(wire, wire.guest, wire.host);
        }
        wires.remove_if([](const Wire& wire) { return !wire.host.link && !wire.guest.link; });
        if (host) host->catch_up();
        for (net::Guest& guest : guests) guest.catch_up();
        worker.run_one();
    }
}

std::string moves_at(const AnyTable& table) {
    std::vector<std::string> moves;
    for (const ListedMove& move : table.moves()) moves.push_back(english(move.text));
    return join(moves, " ");
}

}  // namespace parlour::test
