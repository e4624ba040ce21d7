#include "net/discovery.h"

#include <algorithm>

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>

#include "store/system.h"

namespace parlour::net {
namespace {

constexpr quint16 usual_port = 47'823;
constexpr int most_answers_a_second = 50;

struct Endpoint {
    QHostAddress address;
    quint16 port = usual_port;
};

std::optional<Endpoint> chosen_endpoint() {
    const std::string text = qEnvironmentVariable("PARLOUR_DISCOVERY").toStdString();
    if (text.empty()) return std::nullopt;
    const Address address = parse_address(text);
    return Endpoint{QHostAddress(QString::fromStdString(address.host)),
                    static_cast<quint16>(address.port)};
}

std::vector<QNetworkAddressEntry> own_networks() {
    std::vector<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlag(QNetworkInterface::IsUp)) continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) entries.push_back(entry);
    }
    return entries;
}

bool is_neighbour(const QHostAddress& sender) {
    return std::ranges::any_of(own_networks(), [&](const QNetworkAddressEntry& entry) {
        return sender.isInSubnet(entry.ip(), entry.prefixLength());
    });
}

/// Calls `take` with each datagram that comes.
std::unique_ptr<QUdpSocket> listening_socket(
    const Endpoint& at, std::function<void(QUdpSocket&, const QNetworkDatagram&)> take) {
    auto socket = std::make_unique<QUdpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->bind(at.address, at.port,
                 at.port == 0 ? QUdpSocket::DefaultForPlatform : QUdpSocket::ShareAddress);
    QObject::connect(socket.get(), &QUdpSocket::readyRead, socket.get(),
                     [&own = *socket, take = std::move(take)] {
                         while (own.hasPendingDatagrams())
                             take(own, own.receiveDatagram(datagram_size));
                     });
    return socket;
}

}  // namespace

Beacon::Beacon(std::function<Advert()> advert)
    : socket_(listening_socket(
          chosen_endpoint().value_or(Endpoint{QHostAddress::AnyIPv4}),
          [advert = std::move(advert), clock = steady_clock(), second = Duration{}, answers = 0](
              QUdpSocket& socket, const QNetworkDatagram& asked) mutable {
              if (const Duration now = clock(); now - second >= std::chrono::seconds(1)) {
                  second = now;
                  answers = 0;
              }
              if (is_search(asked.data().toStdString()) && ++answers <= most_answers_a_second &&
                  is_neighbour(asked.senderAddress())) {
                  socket.writeDatagram(QByteArray::fromStdString(write_advert(advert())),
                                       asked.senderAddress(),
                                       static_cast<quint16>(asked.senderPort()));
              }
          })) {}

Beacon::~Beacon() = default;

Finder::Finder(std::function<void(const Advert&)> found) {
    const auto chosen = chosen_endpoint();
    const bool on_loopback = chosen && chosen->address.isLoopback();
    socket_ = listening_socket(
        {on_loopback ? QHostAddress::LocalHost : QHostAddress::AnyIPv4, 0},
        [found = std::move(found)](QUdpSocket&, const QNetworkDatagram& answer) {
            const auto advert = read_advert(answer.data().toStdString(),
                                            answer.senderAddress().toString().toStdString());
            if (advert) found(*advert);
        });
}

Finder::~Finder() = default;

void Finder::ask() {
    const QByteArray padded = QByteArray::fromStdString(search_datagram());
    if (const auto chosen = chosen_endpoint()) {
        socket_->writeDatagram(padded, chosen->address, chosen->port);
        return;
    }
    for (const QNetworkAddressEntry& entry : own_networks()) {
        if (!entry.broadcast().isNull())
            socket_->writeDatagram(padded, entry.broadcast(), usual_port);
    }
}

}  // namespace parlour::net
