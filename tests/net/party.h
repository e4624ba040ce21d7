#pragma once

#include <list>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "net/guest.h"
#include "net/host.h"
#include "support/games.h"

namespace parlour::test {

using Json = nlohmann::json;
using namespace std::chrono_literals;

/// Both directions of one connection, in memory.
struct Wire {
    struct End {
        net::Link* link = nullptr;  ///< Null once it has been destroyed.
        std::deque<std::pair<Duration, std::string>> coming;
        bool opened = false;
        bool lost = false;
    };
    End host;
    End guest;
    bool cut = false;
    bool stalled = false;  ///< The guest reads nothing.
    bool from_browser = false;
};

/// A client that says whatever a test tells it to.
struct Caller {
    std::unique_ptr<net::Link> link;
    std::vector<Json> heard;
    bool lost = false;

    void say(const Json& message) const { link->send(message.dump()); }
    /// Null if there has been none.
    [[nodiscard]] Json last(std::string_view type) const;
};

/// A host and its guests on a network and a clock of the test's own.
class Party {
public:
    /// Everybody is a person, unless the record says otherwise.
    void open(Record record, SeatSet remote, bool takes_knocks = false);
    void open(std::string_view game, std::string_view settings = "", SeatSet remote = {1});
    /// As if the host had been killed, and started again from its autosave.
    void restart_host();

    net::Guest& join(const std::string& name, bool watches = false);
    net::Guest& join(net::Visit visit);
    Caller& call();
    /// One that has said hello with the secret.
    Caller& call_in(Json hello = Json::object());

    /// Runs everything, a millisecond at a time.
    void pass(Duration time = 5ms);
    void cut_all();
    [[nodiscard]] Clock clock() {
        return [this] { return now; };
    }

    Duration now{1000};
    Duration delay{};  ///< Each way.
    bool dials_fail = false;
    std::list<Wire> wires;
    QueueWorker worker;
    std::string kept_save;
    net::Hosting kept_hosting;
    std::vector<std::string> said_by_host;

    std::optional<net::Host> host;
    std::list<net::Guest> guests;
    std::list<Caller> callers;

private:
    [[nodiscard]] std::unique_ptr<net::Link> dial();
    void start_host(Record record, const net::Hosting& hosting);
    void deliver(Wire& wire, Wire::End& end, const Wire::End& other) const;
};

[[nodiscard]] std::string moves_at(const AnyTable& table);

}  // namespace parlour::test
