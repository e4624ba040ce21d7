#include "net/server.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocket>
#include <QWebSocketServer>

#include "net/discovery.h"
#include "net/pulse.h"
#include "net/socket_link.h"

namespace parlour::net {
namespace {

/// No guest that keeps to the limits has so much unread at once.
constexpr qint64 most_unread = 256 << 10;

QHostAddress listening_address(const std::string& host) {
    const QHostAddress address(host == "localhost" ? "127.0.0.1" : QString::fromStdString(host));
    if (address.isNull())
        throw Error(say("cannot listen at {0}: give a number, such as 0.0.0.0 for all", host));
    return address;
}

std::string address_on_the_network() {
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlag(QNetworkInterface::IsRunning)) continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.protocol() == QHostAddress::IPv4Protocol && !address.isLoopback())
                return address.toString().toStdString();
        }
    }
    return "127.0.0.1";
}

Advert advert_of(const Host& host) {
    const SeatSet own = people(host.players());
    return {.address = {.port = host.hosting().listening.port},
            .game = std::string(host.game().id),
            .host = own.empty() ? "" : host.players()[own.first()].name,
            .vacant = host.company().vacant.size()};
}

}  // namespace

/// The TCP server is our own, so that connections can be bounded before their handshake.
struct Server::Sockets {
    QTcpServer tcp;
    QWebSocketServer web{"Parlour", QWebSocketServer::NonSecureMode};
    std::deque<QPointer<QTcpSocket>> greeting;
    std::optional<Beacon> beacon;
    std::optional<Pulse> pulse;

    void begin_handshake(QTcpSocket* socket) {
        std::erase(greeting, nullptr);
        if (std::ssize(greeting) >= most_strangers) {
            greeting.front()->abort();
            greeting.pop_front();
        }
        greeting.emplace_back(socket);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket->setReadBufferSize(most_unread);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket] {
            if (socket->bytesAvailable() >= most_unread) socket->abort();
        });
        web.handleConnection(socket);
    }

    QWebSocket* end_handshake() {
        QWebSocket* socket = web.nextPendingConnection();
        std::erase_if(greeting, [socket](const QPointer<QTcpSocket>& plain) {
            const bool same = plain && plain->peerPort() == socket->peerPort() &&
                              plain->peerAddress() == socket->peerAddress();
            if (same) plain->setParent(socket);
            return same;
        });
        return socket;
    }
};

Server::Server(Record record, Hosting hosting, Services services, Host::Keeper keep, int audience)
    : sockets_(std::make_unique<Sockets>()) {
    QTcpServer& tcp = sockets_->tcp;
    tcp.setProxy(QNetworkProxy::NoProxy);
    tcp.setListenBacklogSize(2 * most_guests);
    if (!tcp.listen(listening_address(hosting.listening.host),
                    static_cast<quint16>(hosting.listening.port))) {
        throw Error(say("cannot listen at {0}: {1}", hosting.listening.text(),
                        tcp.errorString().toStdString()));
    }
    hosting.listening.port = tcp.serverPort();
    host_ = std::make_unique<Host>(std::move(record), std::move(hosting), std::move(services),
                                   std::move(keep), audience);

    sockets_->web.setHandshakeTimeout(longest_greeting);
    sockets_->web.setMaxPendingConnections(most_strangers);
    QObject::connect(&tcp, &QTcpServer::newConnection, &tcp, [this] {
        while (QTcpSocket* socket = sockets_->tcp.nextPendingConnection())
            sockets_->begin_handshake(socket);
    });
    QObject::connect(&sockets_->web, &QWebSocketServer::newConnection, &tcp, [this] {
        while (sockets_->web.hasPendingConnections())
            host_->door().take(link_over(sockets_->end_handshake()));
    });
    if (host_->hosting().takes_knocks)
        sockets_->beacon.emplace([this] { return advert_of(*host_); });
    sockets_->pulse.emplace(*host_, [this] { return host_->real_time(); });
}

Server::~Server() = default;

bool Server::is_private() const {
    return sockets_->tcp.serverAddress().isLoopback();
}

Invite Server::invite() const {
    const Hosting& hosting = host_->hosting();
    Address address = hosting.listening;
    if (address.host == "0.0.0.0" || address.host == "::") address.host = address_on_the_network();
    return {address, hosting.secret};
}

}  // namespace parlour::net
