#include "net/socket_link.h"

#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QTimer>
#include <QWebSocket>

#include "net/protocol.h"

namespace parlour::net {
namespace {

class SocketLink final : public Link {
public:
    SocketLink(QWebSocket* socket, std::size_t largest_message) : socket_(socket) {
        socket_->setParent(nullptr);
        socket_->setMaxAllowedIncomingFrameSize(largest_message);
        socket_->setMaxAllowedIncomingMessageSize(largest_message);
        watch_.start();
        pinger_.callOnTimeout([this] { keep_watch(); });
        pinger_.start(ping_interval);
        listen();
        ping();
    }
    SocketLink(const SocketLink&) = delete;
    SocketLink& operator=(const SocketLink&) = delete;

    ~SocketLink() override {
        QObject::disconnect(socket_, nullptr, &pinger_, nullptr);
        if (socket_->isValid()) socket_->close();
        socket_->deleteLater();
    }

    void send(const std::string& message) override {
        if (!socket_->isValid()) return;
        socket_->sendTextMessage(QString::fromStdString(message));
        socket_->flush();
    }
    [[nodiscard]] std::size_t backlog() const override { return socket_->bytesToWrite(); }
    [[nodiscard]] Duration round_trip() const override { return round_trip_.value_or(Duration{}); }
    [[nodiscard]] bool from_browser() const override { return !socket_->origin().isEmpty(); }

private:
    void listen() {
        QObject::connect(socket_, &QWebSocket::connected, &pinger_, [this] {
            ping();
            if (handlers.opened) handlers.opened();
        });
        QObject::connect(socket_, &QWebSocket::textFrameReceived, &pinger_,
                         [this] { silence_ = {}; });
        QObject::connect(socket_, &QWebSocket::textMessageReceived, &pinger_,
                         [this](const QString& text) { receive(text.toUtf8()); });
        QObject::connect(socket_, &QWebSocket::binaryMessageReceived, &pinger_,
                         [this](const QByteArray& bytes) { receive(bytes); });
        QObject::connect(socket_, &QWebSocket::pong, &pinger_,
                         [this](quint64, const QByteArray& sent) { time_trip(sent); });
        // Queued, since a write can fail at once.
        const auto lose_socket = [this] { lose(verbatim(socket_->errorString().toStdString())); };
        QObject::connect(socket_, &QWebSocket::disconnected, &pinger_, lose_socket,
                         Qt::QueuedConnection);
        QObject::connect(socket_, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error),
                         &pinger_, lose_socket, Qt::QueuedConnection);
    }

    void receive(const QByteArray& bytes) {
        if (!lost_) handlers.received(bytes.toStdString());
    }

    void ping() {
        if (socket_->isValid()) socket_->ping(QByteArray::number(watch_.elapsed()));
    }

    void time_trip(const QByteArray& sent) {
        silence_ = {};
        const qint64 now = watch_.elapsed();
        const Duration trip(now - std::clamp<qint64>(sent.toLongLong(), 0, now));
        round_trip_ = (3 * round_trip_.value_or(trip) + trip) / 4;
    }

    /// It counts its own pings, so that a stall of this program is not held against the other.
    void keep_watch() {
        silence_ += ping_interval;
        if (silence_ > longest_silence || backlog() > largest_host_message)
            return lose(say("there was no answer"));
        ping();
    }

    void lose(const Message& cause) {
        if (std::exchange(lost_, true)) return;
        pinger_.stop();
        socket_->abort();
        handlers.lost(cause);
    }

    QWebSocket* socket_;
    QTimer pinger_;  // Also the context of every connection, so that they end with the link.
    QElapsedTimer watch_;
    Duration silence_{};
    std::optional<Duration> round_trip_;
    bool lost_ = false;
};

}  // namespace

std::unique_ptr<Link> link_over(QWebSocket* socket) {
    return std::make_unique<SocketLink>(socket, largest_guest_message);
}

std::unique_ptr<Link> dial(const Address& address) {
    auto* socket = new QWebSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    auto link = std::make_unique<SocketLink>(socket, largest_host_message);
    QUrl url("ws://host/");
    url.setHost(QString::fromStdString(address.host));
    url.setPort(address.port);
    socket->open(url);
    return link;
}

}  // namespace parlour::net
