// The ways into a game over a network.

#include "desktop/dialogs/prompts.h"
#include "desktop/network/host_dialog.h"
#include "desktop/network/join_dialog.h"
#include "desktop/network/network_game.h"
#include "desktop/window/game_flow.h"
#include "store/system.h"

namespace parlour::desktop {

void GameFlow::host() {
    if (!may_leave()) return;
    std::unique_ptr<NetworkGame> game;
    const bool hosts = ask_to_host(stage_, [&](Record record, net::Hosting hosting) {
        auto autosave = net::HostedSave::fresh_path(data_folder(), *record.game);
        game = std::make_unique<NetworkGame>(stage_, std::move(record), std::move(hosting),
                                             std::move(autosave));
    });
    if (hosts) show_shared(std::move(game));
}

void GameFlow::join() {
    if (!may_leave()) return;
    auto client = ask_to_join(&stage_.widget(), data_.last_name());
    if (client) show_shared(std::make_unique<NetworkGame>(stage_, std::move(client)));
}

void GameFlow::resume_hosting() {
    const auto left = net::HostedSave::latest_left(data_folder());
    if (!left) throw Error(say("no hosted game is waiting to be resumed"));
    if (may_leave()) host_again(left->path);
}

void GameFlow::offer_to_resume_hosting() try {
    const auto left = net::HostedSave::latest_left(data_folder());
    if (left && left->host_was_killed &&
        confirm(&stage_.widget(), say("Resume hosting your game?"),
                say("Parlour stopped while you were the host. The same people can connect as "
                    "before, and those who are still waiting come back by themselves."),
                say("Resume hosting"), say("Not now")) &&
        may_leave()) {
        host_again(left->path);
    }
} catch (const Error& error) {
    show_problem(&stage_.widget(), error.message());
}

void GameFlow::host_again(const std::filesystem::path& autosave) {
    auto [record, hosting] = net::HostedSave(autosave).load();
    show_shared(
        std::make_unique<NetworkGame>(stage_, std::move(record), std::move(hosting), autosave));
}

}  // namespace parlour::desktop
