#include <algorithm>
#include <ostream>

#include "cli/commands/commands.h"
#include "cli/network/event_loop.h"
#include "cli/network/shared_game.h"
#include "cli/network/side.h"
#include "engines/process/command.h"
#include "formats/save_file.h"
#include "net/hosted_save.h"
#include "net/server.h"
#include "store/thread_worker.h"
#include "table/commentary.h"

namespace parlour::cli {
namespace {

namespace fs = std::filesystem;

/// How long a guest whose connection has dropped has to come back for the finished record.
constexpr Duration longest_goodbye{60'000};

struct HostRequest {
    std::optional<std::string> listen;
    std::optional<int> audience;
};

/// The seats that --seat leaves, or gives as `remote`, are the guests'.
SeatSet seat_this_side(Record& record, const std::vector<std::string>& words) {
    Players players;
    for (const std::string& word : words) {
        const bool remote = lower_case(trimmed(word)) == "remote";
        players.push_back(remote ? Player{Player::Kind::remote} : parse_player(word));
    }
    if (players.empty()) players.emplace_back();
    while (std::ssize(players) < record.start.seat_count) players.push_back({Player::Kind::remote});
    seat_players(record, players);
    return remote_players(players);
}

struct Plan {
    Record record;
    net::Hosting hosting;
    fs::path autosave;
};

Plan resumed(const fs::path& autosave, const PositionRequest& position, const Console& console) {
    auto [record, hosting] = net::HostedSave(autosave).load();
    // A save holds no engine's command, so it must be given again.
    if (!position.players.empty()) {
        Record seated = record;
        if (seat_this_side(seated, position.players) != hosting.remote)
            throw Error(say("--seat must leave the guests the seats that they had"));
        for (Seat seat = 0; seat < record.start.seat_count; ++seat) {
            if (record.players[seat].was_engine) record.players[seat] = seated.players[seat];
        }
    }
    complain(console, english(say("resuming the game in {0}", autosave.string())));
    return {std::move(record), std::move(hosting), autosave};
}

Plan plan_for(PositionRequest position, const Side& side, const Console& console) {
    const bool saves_there =
        side.save && lower_case(fs::path(*side.save).extension().string()) == save_extension;
    if (position.names_file() && net::HostedSave(position.source).exists())
        return resumed(position.source, position, console);
    if (saves_there && net::HostedSave(*side.save).exists()) {
        Plan plan = resumed(*side.save, position, console);
        if (!position.names_file() && plan.record.game->id != lower_case(position.source))
            throw Error(
                say("{0} holds an unfinished game of {1}", *side.save, plan.record.game->id));
        return plan;
    }
    const std::vector<std::string> words = std::exchange(position.players, {});
    Plan plan{open_position(position)};
    plan.hosting.remote = seat_this_side(plan.record, words);
    for (Player& player : plan.record.players) {
        if (side.name.empty() || player.kind == Player::Kind::remote) continue;
        player.name = clean_name(side.name);
        break;
    }
    plan.autosave = saves_there
                        ? fs::path(*side.save)
                        : net::HostedSave::fresh_path(console.data_folder, *plan.record.game);
    return plan;
}

void introduce(const net::Server& server, const fs::path& autosave, const Console& console) {
    console.out << server.invite().text() << '\n' << std::flush;
    console.err << (server.is_private()
                        ? "Only this machine can connect; see --listen."
                        : "Anybody who has this invite and can reach this machine can join.")
                << "\nIf this host stops, go on with: parlour-cli host "
                << engines::shell_word(autosave.string()) << '\n';
}

/// Returns when the game is over and the guests have its record, or somebody here has quit.
void run_table(net::Host& table, EventLoop& loop, const Console& console) {
    std::optional<TableEvent> stuck;
    std::optional<Duration> ended_at;
    SharedGame game(table, console, true, [&loop] { loop.wake(); });
    const int listener = table.listen([&](const TableEvent& event) {
        tell_event(event, console);
        if (event.kind == TableEvent::Kind::stuck) stuck = event;
        if (event.kind != TableEvent::Kind::ticked) loop.wake();
    });
    loop.run([&] {
        if (const auto failure = std::exchange(stuck, std::nullopt)) {
            complain(console, english(stuck_text(table.players(), failure->seat, failure->reason)));
            table.forfeit(failure->seat, failure->reason);
        }
        game.advance();
        if (!table.over()) return !game.is_left();
        if (!ended_at) ended_at = console.clock();
        return !table.door().is_deserted() && console.clock() - *ended_at < longest_goodbye;
    });
    table.stop_listening(listener);
}

void host(const PositionRequest& position, const HostRequest& request, const Side& side,
          const Console& console) {
    Plan plan = plan_for(position, side, console);
    for (const Seat seat : people(plan.record.players).list()) {
        if (!plan.hosting.remote.contains(seat)) check_typable(*plan.record.game);
    }
    engines::check_engines(plan.record);
    if (request.listen) {
        const int old_port = plan.hosting.listening.port;
        plan.hosting.listening = net::parse_address(*request.listen);
        // The guests of a resumed game will dial the port that they know.
        if (plan.hosting.listening.port == 0) plan.hosting.listening.port = old_port;
    }
    const int audience = request.audience.value_or(plan.hosting.remote.empty() ? 1 : 0);

    EventLoop loop;
    ThreadWorker worker;
    net::HostedSave autosave(plan.autosave);
    Trouble trouble([&](const Message& cause) { complain(console, english(cause)); },
                    [&] { complain(console, "autosaving works again"); });
    const auto keep = [&](const Record& record, const net::Hosting& hosting) {
        trouble.attempt([&] { autosave.keep(record, hosting); });
    };
    const net::Server server(std::move(plan.record), std::move(plan.hosting),
                             side.services(worker, console), keep, audience);
    introduce(server, autosave.path(), console);
    run_table(server.host(), loop, console);

    const auto record = server.host().open_record();
    if (!record) return;
    save_result(*record, side, console);
    autosave.end_hosting();
    const bool is_ours = autosave.path().parent_path() == console.data_folder / "hosted";
    if (is_ours && side.save != autosave.path().string()) autosave.remove();
}

}  // namespace

void declare_host(Command& command) {
    PositionRequest& position = add_position(command);
    add_seats(command, position, "The first seats, in order; guests get the rest: remote, human, ");
    auto& request = command.keep<HostRequest>();
    command
        .text("--listen", request.listen, "0.0.0.0:PORT for every network; loopback unless given")
        .shown_as("ADDRESS:PORT");
    command.number("--spectators", request.audience, {0, net::most_guests - max_seats},
                   "Spectators to wait for; 1 if no seat is a guest's");
    const Side& side = add_side(command);
    command.runs([&, &console = command.console()] { host(position, request, side, console); });
}

}  // namespace parlour::cli
