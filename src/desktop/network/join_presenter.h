#pragma once

#include <QTimer>

#include "net/client.h"
#include "net/discovery.h"

namespace parlour::desktop {

/// Finds games and joins one, for the dialog that asks which. It makes no widget.
class JoinPresenter : public QObject {
    Q_OBJECT

public:
    /// Keeps asking the local network. Throws Error.
    void search();
    /// `row` is one that found() has told of.
    [[nodiscard]] net::Invite invite_to(int row) const { return {addresses_.at(row)}; }

    /// Drops any call before it.
    void dial(const net::Invite& invite, std::string_view name, bool watches);
    [[nodiscard]] bool has_dialled() const { return client_ != nullptr; }
    /// Null if nothing has been dialled.
    [[nodiscard]] std::unique_ptr<net::Client> take_client();

signals:
    /// The row is the next one, or one whose game has answered again.
    void found(int row, const parlour::Message& text);
    void waiting(const parlour::Message& progress);
    void arrived();
    void turned_away(const parlour::Message& reason);

private:
    void add(const net::Advert& advert);
    void follow(const net::Guest& guest);

    std::vector<net::Address> addresses_;  // By row.
    std::optional<net::Finder> finder_;
    QTimer search_timer_;
    std::unique_ptr<net::Client> client_;
    int listener_ = 0;
};

}  // namespace parlour::desktop
