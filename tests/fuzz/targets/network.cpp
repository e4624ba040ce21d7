// What a host and a guest read, over links that are only memory.
//
// Each line of a host's text is a caller's number and its message, and each line of a guest's is
// the host's message. Between them, `wait` lets time pass, `move` has this end play, `agree` has it
// answer whatever is asked, and `cut` drops a connection.

#include "core/text.h"
#include "formats/game_json.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"
#include "net/advert.h"
#include "net/host.h"
#include "net/stand_in.h"
#include "table/commentary.h"

namespace parlour::fuzz {
namespace {

constexpr std::string_view party_secret = "00112233445566778899aabbccddeeff";
constexpr Duration one_wait{1700};  // A countdown fits.

/// The far end of a link.
struct FarEnd {
    net::Link* link = nullptr;  ///< Null once the near end has let go of it.
    std::vector<std::string> heard;
};

class MemoryLink final : public net::Link {
public:
    explicit MemoryLink(FarEnd& end) : end_(end) { end.link = this; }
    MemoryLink(const MemoryLink&) = delete;
    MemoryLink& operator=(const MemoryLink&) = delete;
    ~MemoryLink() override {
        if (end_.link == this) end_.link = nullptr;
    }

    void send(const std::string& message) override { end_.heard.push_back(message); }
    [[nodiscard]] std::size_t backlog() const override { return 0; }
    [[nodiscard]] Duration round_trip() const override { return {}; }

private:
    FarEnd& end_;
};

void cut(FarEnd& end) {
    if (end.link) std::exchange(end.link, nullptr)->handlers.lost(verbatim("cut"));
}

/// All that a window would ask of the table.
void check_table(const net::SharedTable& table) {
    const Observation seen = table.observe(spectator);
    check_shown(table.game(), seen);
    std::ignore = status_text(seen, table.players(), table.game());
    std::ignore = table.hold();
    for (const ListedMove& move : table.moves()) check_printable(move.text);
    std::ignore = clock_text(table.elapsed());
    for (Seat seat = 0; seat < std::ssize(table.players()); ++seat) {
        if (const auto left = table.time_left(seat)) std::ignore = countdown_text(*left);
    }
    if (const auto& motion = table.company().motion) {
        std::ignore = net::motion_text(*motion, table.players());
    }
    if (const auto record = table.own_record()) {
        require(History(*record).now().over(), "only a finished game has an open record");
    }
}

/// Guests have the first seat and any after the second.
class HostUnderTest {
public:
    explicit HostUnderTest(const Record& start)
        : host_(start, hosting_for(start), {[this] { return now_; }, &worker_},
                [](const Record&, const net::Hosting&) {}) {}

    /// False if it is refused.
    bool take(std::string_view line) {
        const auto [word, rest] = cut_at(line, ' ');
        if (word == "wait") {
            now_ += one_wait;
            host_.catch_up();
        } else if (word == "move") {
            move();
        } else if (word == "agree") {
            agree();
        } else if (word == "cut") {
            cut(caller(rest));
        } else if (!line.empty()) {
            return deliver(caller(word), rest);
        }
        return true;
    }

    /// A guest can read whatever the host has said.
    void check() const {
        check_table(host_);
        for (const FarEnd& end : callers_) {
            std::optional<net::Mirror> mirror;
            for (const std::string& text : end.heard) {
                const nlohmann::json message = parse_json(text);
                if (message["type"] == "game") mirror.emplace(message);
                if (message["type"] == "state") mirror.value().update(message);
            }
        }
    }

    [[nodiscard]] const std::vector<std::string>& heard_by_first() const {
        return callers_[1].heard;
    }

private:
    static net::Hosting hosting_for(const Record& start) {
        SeatSet remote = SeatSet::all(start.start.seat_count);
        remote.erase(1);
        return {.secret = std::string(party_secret), .takes_knocks = true, .remote = remote};
    }

    FarEnd& caller(std::string_view number) {
        return callers_[parse_integer<unsigned>(number).value_or(0) % callers_.size()];
    }

    bool deliver(FarEnd& from, std::string_view message) {
        if (!from.link) host_.door().take(std::make_unique<MemoryLink>(from));
        const Observation before = host_.observe(0);
        const std::size_t heard = from.heard.size();
        from.link->handlers.received(std::string(message));
        const bool refused =
            from.heard.size() == heard + 1 && from.heard.back().ends_with(R"("type":"refused"})");
        require(!refused || host_.observe(0) == before, "a refused message changes nothing");
        return !refused;
    }

    void move() {
        const SeatSet own_seats = people(host_.players());
        if (own_seats.empty() || !host_.to_move().contains(own_seats.first())) return;
        const Seat own = own_seats.first();
        Thinking thinking(lowest_level, 1, least_budget, racing_clock());
        std::ignore = host_.submit(own, Bot(host_.game().bot)(host_.observe(own), thinking));
    }

    void agree() {
        for (const net::Knock& knock : host_.door().knocks()) {
            host_.door().answer_knock(knock.number, true);
        }
        host_.answer(true);
        host_.resume();
    }

    Duration now_{};
    QueueWorker worker_;
    std::array<FarEnd, 5> callers_;
    net::Host host_;
};

bool probe_host(const Input& input) {
    HostUnderTest host(start_of(input.subject));
    const auto refused =
        std::ranges::count_if(input.first_lines(), [&](auto line) { return !host.take(line); });
    host.check();
    return refused == 0;
}

bool probe_guest(const Input& input) {
    Duration now{};
    FarEnd host;
    net::Guest guest([&] { return std::make_unique<MemoryLink>(host); }, {}, [&] { return now; });
    QueueWorker worker;
    net::StandIn stand_in(guest, Player::computer(lowest_level),
                          {racing_clock(), &worker, least_budget});
    guest.listen([&](const TableEvent& event) {
        if (guest.arrived()) std::ignore = display_name(guest.players(), event.seat);
    });
    guest.catch_up();
    for (const std::string_view line : input.first_lines()) {
        if (line == "wait") {
            now += one_wait;
            guest.catch_up();
        } else if (line == "move" || line == "agree") {
            stand_in.act();
            worker.run_all();
        } else if (line == "cut") {
            cut(host);
        } else if (host.link && !line.empty()) {
            host.link->handlers.received(std::string(line));
        }
    }
    if (guest.arrived()) check_table(guest);
    if (!guest.farewell().empty()) check_printable(guest.farewell());
    return guest.arrived() && guest.farewell().empty();
}

bool probe_invite(const Input& input) {
    const auto address = unless_refused([&] { return net::parse_address(input.text); });
    require(!address || net::parse_address(address->text()) == *address,
            "an address reads back the same");
    const auto invite = unless_refused([&] { return net::parse_invite(input.text); });
    require(!invite || net::parse_invite(invite->text()) == *invite,
            "an invite reads back the same");
    return address || invite;
}

bool probe_datagram(const Input& input) {
    const auto advert = net::read_advert(input.text, "sender");
    require(!advert || net::read_advert(net::write_advert(*advert), "sender") == advert,
            "an advert reads back the same");
    return advert || net::is_search(input.text);
}

std::string hello_from(int caller, bool has_secret) {
    return std::to_string(caller) + ' ' +
           line_of({{"type", "hello"},
                    {"protocol", net::protocol_version},
                    {"id", std::string(16, static_cast<char>('a' + caller))},
                    {"name", "Ada"},
                    {"secret", has_secret ? party_secret : ""},
                    {"watch", false},
                    {"board", false},
                    {"program", false}}) +
           '\n';
}

/// The seats are taken, and the first guest moves. `sequel` follows.
void add_party(Seeds& seeds, std::string_view subject, std::string_view sequel,
               std::optional<TimeLimit> limit = {}) {
    Record start = start_of(subject);
    start.time_limit = limit;
    std::string script = hello_from(1, true);
    for (int caller = 2; caller < start.start.seat_count; ++caller) {
        script += hello_from(caller, true);
    }
    if (start.game->pace == Pace::real_time) script += "1 {\"type\":\"ready\"}\nagree\nwait\n";
    Random random(1);
    std::string action(tick_action);
    while (action == tick_action) action = Standing(start).state().random_action(0, random);
    script +=
        "1 " + line_of({{"type", "act"}, {"epoch", 0}, {"n", 1}, {"tick", 2}, {"action", action}});
    script.append("\nwait\n").append(sequel);
    seeds.add("host", subject, script);

    HostUnderTest host(start);
    for (const std::string_view line : split(script, '\n')) host.take(line);
    // A state that brings no step can be left out, which keeps the seed short.
    std::string told;
    const auto& heard = host.heard_by_first();
    for (std::size_t index = 0; index < heard.size(); ++index) {
        const bool is_idle = heard[index].find(R"("steps":[])") != std::string::npos &&
                             heard[index].find(R"("record")") == std::string::npos;
        if (is_idle && index + 1 < heard.size()) continue;
        told += heard[index] + '\n';
    }
    seeds.add("guest", "", told + "move\nwait\n");
}

Seeds seeds_of_network() {
    Seeds seeds;
    for (const Game& game : catalog()) add_party(seeds, small_subject(game.model), "move\n");
    const auto proposal = [](std::string_view what) {
        return R"(1 {"type":"propose","what":")" + std::string(what) + "\"}\n";
    };
    const std::string resignation = R"(1 {"type":"act","epoch":0,"n":2,"action":"resign"})"
                                    "\n";
    const std::string board = "gomoku size=6";
    for (const char* limit : {"1m+2x5s", "0s+3x9s", "5s+1s"}) {
        add_party(seeds, board, proposal("undo"), parse_time_limit(limit));
    }
    add_party(seeds, board, proposal("undo") + "agree\n");
    add_party(seeds, board, proposal("draw") + "agree\n" + proposal("rematch") + "agree\n");
    add_party(seeds, board, proposal("pause") + R"(1 {"type":"answer","number":1,"accepts":true})");
    add_party(seeds, board, hello_from(3, false) + "agree\n3 {\"type\":\"bye\"}\ncut 1\nwait\n");
    add_party(seeds, "minesweeper", resignation);
    add_party(seeds, "light-cycles", resignation);

    seeds.add("invite", "", "[fe80::1%eth0]:4000");
    seeds.add("invite", "", "Join <parlour://host.example:4000/" + std::string(party_secret) + ">");
    seeds.add("datagram", "", net::write_advert({{"", 4000}, "go", "Ada", 1}));
    seeds.add("datagram", "", net::search_datagram());
    return seeds;
}

}  // namespace

Target network_target() {
    return {"network",
            {{"host", probe_host},
             {"guest", probe_guest},
             {"invite", probe_invite},
             {"datagram", probe_datagram}},
            seeds_of_network,
            {"\nwait\n", "\nmove\n", "\nagree\n", "\ncut\n", "computer", "random", "engine",
             "\n{\"type\":\"knocking\"}\n", "\n{\"type\":\"note\",\"text\":\"hi\"}\n",
             "\n{\"type\":\"refused\",\"n\":1,\"reason\":\"no\"}\n",
             "\n{\"type\":\"goodbye\",\"reason\":\"no\"}\n", R"("level":1,)", R"("edit":"x:a1",)",
             R"("end":"timeout",)", R"({"tick":9,"seat":1,"action":"up"})", "tick*40"}};
}

}  // namespace parlour::fuzz
