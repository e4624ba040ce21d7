#pragma once

#include <memory>

#include <QObject>

#include "desktop/network/company_card.h"
#include "desktop/window/stage.h"
#include "net/client.h"
#include "net/hosted_save.h"
#include "net/server.h"
#include "store/thread_worker.h"

namespace parlour::desktop {

/// This window's part in one network game, as its host or as a guest. Destroying it leaves.
class NetworkGame : public QObject {
    Q_OBJECT

public:
    /// Begins to listen, or throws Error.
    NetworkGame(Stage& stage, Record record, net::Hosting hosting, std::filesystem::path autosave);
    /// For a guest that has arrived.
    NetworkGame(Stage& stage, std::unique_ptr<net::Client> client);
    NetworkGame(const NetworkGame&) = delete;
    NetworkGame& operator=(const NetworkGame&) = delete;
    ~NetworkGame() override;

    [[nodiscard]] net::SharedTable& table() const;
    /// Keeps the card up to date from now on, and hides it in the end.
    void show_in(CompanyCard& card);
    /// Asks first, if leaving would spoil the game for anybody.
    [[nodiscard]] bool may_leave() const;
    void offer_rematch();

private:
    [[nodiscard]] std::optional<net::Knock> first_knock() const;
    /// A player's who has not come back, which the host may give away.
    [[nodiscard]] std::optional<Seat> deserted_seat() const;
    [[nodiscard]] CompanyCard::Content content() const;
    void refresh();
    void answer(bool yes);

    Stage& stage_;
    ThreadWorker worker_;
    std::optional<net::HostedSave> autosave_;
    std::optional<net::Server> server_;
    std::unique_ptr<net::Client> client_;
    QString invite_;
    CompanyCard* card_ = nullptr;
    Message asked_;  // The question on the card.
};

}  // namespace parlour::desktop
