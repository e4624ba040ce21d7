#pragma once

#include <functional>
#include <memory>

#include "net/advert.h"

class QUdpSocket;

/// Finding games on the local network, by UDP broadcast. `PARLOUR_DISCOVERY=ADDRESS:PORT` makes
/// both sides use that one address instead.
namespace parlour::net {

/// Answers searches, and sends nothing unasked. If its port is taken, it does nothing.
class Beacon {
public:
    explicit Beacon(std::function<Advert()> advert);
    Beacon(const Beacon&) = delete;
    Beacon& operator=(const Beacon&) = delete;
    ~Beacon();

private:
    std::unique_ptr<QUdpSocket> socket_;
};

class Finder {
public:
    explicit Finder(std::function<void(const Advert&)> found);
    Finder(const Finder&) = delete;
    Finder& operator=(const Finder&) = delete;
    ~Finder();

    /// Asks once. The answers come later, and a host may answer on several networks.
    void ask();

private:
    std::unique_ptr<QUdpSocket> socket_;
};

}  // namespace parlour::net
