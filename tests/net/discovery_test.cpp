#include "net/discovery.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>
#include <QUdpSocket>
#include <gmock/gmock.h>

#include "net/client.h"
#include "net/server.h"
#include "support/games.h"

namespace parlour::test {
namespace {

class Discovery : public testing::Test {
protected:
    net::Server& host(const char* address, bool takes_knocks) {
        Record record = record_of("go");
        record.players[0].name = "Ada";
        return server.emplace(
            record,
            net::Hosting{.listening = {address, 0}, .takes_knocks = takes_knocks, .remote = {1}},
            Services{.clock = steady_clock(), .worker = &worker}, [](const auto&, const auto&) {});
    }

    /// Finds the game, knocks, and is let in.
    void join_what_is_found(const std::string& address) {
        std::optional<net::Advert> found;
        net::Finder finder([&](const net::Advert& advert) { found = advert; });
        finder.ask();
        ASSERT_TRUE(QTest::qWaitFor([&] { return found.has_value(); }, long_while_ms));
        EXPECT_EQ(found, (net::Advert{{address, server->invite().address.port}, "go", "Ada", 1}));

        net::Client client(found->address, {.name = "Bob"});
        net::Door& door = server->host().door();
        ASSERT_TRUE(QTest::qWaitFor([&] { return !door.knocks().empty(); }, long_while_ms));
        door.answer_knock(door.knocks().front().number, true);
        EXPECT_TRUE(QTest::qWaitFor([&] { return client.guest().arrived(); }, long_while_ms));
    }

    static quint16 use_loopback() {
        QUdpSocket probe;
        probe.bind(QHostAddress::LocalHost, 0);
        qputenv("PARLOUR_DISCOVERY", "127.0.0.1:" + QByteArray::number(probe.localPort()));
        return probe.localPort();
    }

    static constexpr int long_while_ms = 30'000;
    int count = 0;
    char* name = nullptr;
    QCoreApplication application{count, &name};
    QueueWorker worker;
    std::optional<net::Server> server;
};

TEST_F(Discovery, AGameIsFoundOnLoopback) {
    use_loopback();
    host("127.0.0.1", true);
    join_what_is_found("127.0.0.1");
}

TEST_F(Discovery, AGameThatTakesNoKnocksHasNoBeacon) {
    const quint16 port = use_loopback();
    const auto port_is_free = [port] {
        return QUdpSocket().bind(QHostAddress::LocalHost, port, QUdpSocket::DontShareAddress);
    };
    host("127.0.0.1", false);
    EXPECT_TRUE(port_is_free());
    host("127.0.0.1", true);
    EXPECT_FALSE(port_is_free());
    server.reset();
    EXPECT_TRUE(port_is_free());
}

TEST_F(Discovery, AGameIsFoundByBroadcastInANetworkOfTheTestsOwn) {
    if (qEnvironmentVariableIsSet("PARLOUR_IN_NAMESPACE")) {
        qunsetenv("PARLOUR_DISCOVERY");
        EXPECT_EQ(host("0.0.0.0", true).invite().address.host, "10.9.8.1");
        return join_what_is_found("10.9.8.1");
    }
    const QString lay_cable =
        "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && ip link add one type veth peer name two "
        "&& ip address add 10.9.8.1/24 broadcast + dev one && ip link set one up && ip link set "
        "two up";
    if (QProcess::execute("unshare", {"-rn", "sh", "-c", lay_cable}) != 0)
        GTEST_SKIP() << "this machine makes no network namespaces";
    const QString again =
        "until ip link show one | grep -q 'state UP'; do sleep 0.1; done; "
        "PARLOUR_IN_NAMESPACE=1 \"$0\" --gtest_filter='*ByBroadcast*'";
    EXPECT_EQ(QProcess::execute("unshare", {"-rn", "sh", "-c", lay_cable + " && " + again,
                                            QCoreApplication::applicationFilePath()}),
              0);
}

}  // namespace
}  // namespace parlour::test
