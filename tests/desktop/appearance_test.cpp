#include "desktop/look/appearance.h"

#include <QProcess>
#include <QTest>
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusVariant>
#include <QtDBus/QDBusVirtualObject>

#include "desktop/board/stamps.h"
#include "desktop/look/theme.h"
#include "desktop/window.h"
#include "store/system.h"

namespace parlour::test {
namespace {

using desktop::current_theme;
using scene::Theme;
using testing::HasSubstr;

constexpr const char* portal_path = "/org/freedesktop/portal/desktop";
constexpr const char* portal_settings = "org.freedesktop.portal.Settings";
constexpr const char* appearance_area = "org.freedesktop.appearance";

/// A session bus of its own, which the app then finds, and a portal on it.
class MockDesktop : public QDBusVirtualObject {
public:
    std::atomic<unsigned> scheme = 0;
    std::atomic<bool> answers = true;
    std::atomic<int> questions = 0;

    explicit MockDesktop(const std::filesystem::path& folder) {
        // With no service folders, nothing real can be started on it.
        put_file(folder / "bus.conf",
                 "<busconfig><listen>unix:dir=" + folder.string() + R"(</listen>
            <policy context="default"><allow own="*"/><allow send_destination="*"/>
            <allow receive_sender="*"/></policy></busconfig>)");
        daemon_.start("dbus-daemon", {"--nofork", "--print-address",
                                      QString("--config-file=") + (folder / "bus.conf").c_str()});
        if (!daemon_.waitForReadyRead()) throw std::runtime_error("dbus-daemon did not start");
        const QByteArray address = daemon_.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection::connectToBus(address, "mock").registerVirtualObject(portal_path, this);
    }
    MockDesktop(const MockDesktop&) = delete;
    MockDesktop& operator=(const MockDesktop&) = delete;
    ~MockDesktop() override {
        qunsetenv("DBUS_SESSION_BUS_ADDRESS");
        bus().unregisterObject(portal_path);
        QDBusConnection::disconnectFromBus("mock");
        daemon_.terminate();
        daemon_.waitForFinished();
    }

    static void start_portal() { bus().registerService("org.freedesktop.portal.Desktop"); }

    static void announce(const QString& key, unsigned value) {
        bus().send(QDBusMessage::createSignal(portal_path, portal_settings, "SettingChanged")
                   << appearance_area << key << wrapped(value));
    }

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& connection) override {
        if (call.interface() != portal_settings || call.member() != "Read" ||
            call.arguments() != QVariantList{appearance_area, "color-scheme"}) {
            return false;
        }
        ++questions;
        if (answers) connection.send(call.createReply(wrapped(wrapped(scheme.load()))));
        return true;
    }

private:
    static QDBusConnection bus() { return QDBusConnection("mock"); }
    static QVariant wrapped(const QVariant& value) {
        return QVariant::fromValue(QDBusVariant(value));
    }

    QProcess daemon_;
};

class Looks : public Window {
protected:
    void TearDown() override {
        quit();
        desktop::apply_appearance({});
    }
    [[nodiscard]] static bool turns(Theme theme) {
        return eventually([theme] { return current_theme() == theme; });
    }
    [[nodiscard]] bool desktop_is_known_as(Theme theme) const {
        return eventually([&] { return window().user_data().settings().desktop_theme == theme; });
    }
};

TEST_F(Looks, TheThemeFollowsTheDesktopUnlessOneIsSet) {
    MockDesktop desktop(folder.path());
    desktop.scheme = 1;
    MockDesktop::start_portal();
    launch("gomoku");
    EXPECT_TRUE(turns(Theme::dark));
    MockDesktop::announce("color-scheme", 0);
    EXPECT_TRUE(turns(Theme::light));

    choose({"Settings", "Theme", "Light"});
    MockDesktop::announce("color-scheme", 1);
    MockDesktop::announce("contrast", 0);
    ASSERT_TRUE(desktop_is_known_as(Theme::dark));
    EXPECT_EQ(current_theme(), Theme::light);
    choose({"Settings", "Theme", "Follow the desktop"});
    EXPECT_EQ(current_theme(), Theme::dark);
}

TEST_F(Looks, TheLastAnswerStandsWhileThePortalIsSilent) {
    MockDesktop desktop(folder.path());
    desktop.scheme = 1;
    MockDesktop::start_portal();
    launch();
    ASSERT_TRUE(turns(Theme::dark));
    quit();

    desktop::apply_appearance({.theme = Theme::light});
    desktop.answers = false;
    launch();
    EXPECT_EQ(current_theme(), Theme::dark);
    EXPECT_TRUE(eventually([&] { return desktop.questions == 2; }));
}

TEST_F(Looks, ItStartsWithNoPortalAndWithNoBus) {
    {
        const MockDesktop desktop(folder.path());
        launch("gomoku");
        EXPECT_EQ(current_theme(), Theme::light);
        quit();
    }
    qputenv("DBUS_SESSION_BUS_ADDRESS", ("unix:path=" + (folder / "none").string()).c_str());
    launch();
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    EXPECT_EQ(current_theme(), Theme::light);
    EXPECT_EQ(label("news"), "");
}

TEST_F(Looks, APickedThemeEndsTheCommandLines) {
    launch("gomoku --theme dark");
    choose({"Settings", "Theme", "Follow the desktop"});
    EXPECT_EQ(current_theme(), Theme::light);
}

TEST_F(Looks, HighContrastShowsAtOnceAndIsRemembered) {
    launch("gomoku");
    const auto corner = [&] { return board().grab().toImage().pixelColor(0, 0); };
    ASSERT_NE(corner(), Qt::white);
    choose({"Settings", "Theme", "High contrast"});
    EXPECT_EQ(corner(), Qt::white);
    choose({"Settings", "Theme", "Dark"});
    desktop::apply_appearance({});
    launch();
    EXPECT_EQ(corner(), Qt::black);
}

TEST_F(Looks, InHighContrastEachPieceOrItsLineStandsOutOnAnyGrey) {
    launch("gomoku");
    desktop::apply_appearance({.high_contrast = true});
    for (const scene::SeatCard& seat : board().timeline().scene().seats) {
        const QImage piece = desktop::stamp(seat.piece, {56, 56});
        for (std::uint32_t grey = 0; grey <= 0xffffff; grey += 0x111111) {
            int clear = 0;
            for (int x = 0; x < piece.width(); ++x) {
                const QRgb pixel = piece.pixel(x, piece.height() / 2);
                const double ratio = contrast(scene::rgb(pixel & 0xffffff), scene::rgb(grey), {});
                if (qAlpha(pixel) > 240 && ratio >= 3) ++clear;
            }
            EXPECT_GE(clear, 2) << english(seat.role) << " on " << std::hex << grey;
        }
    }
}

TEST_F(Looks, WithReducedMotionAMoveIsThereAtOnce) {
    launch("reversi --seat human --seat human");
    choose({"Settings", "Theme", "Reduced motion"});
    click("d3");
    ASSERT_EQ(moves().size(), 1);
    EXPECT_FALSE(board().timeline().in_frames());
    EXPECT_EQ(board().timeline().items(), board().timeline().scene().items);
}

TEST_F(Looks, WithReducedMotionARoundIsStillTold) {
    launch("assembly-line --seat human --seat 1 --seed 1");
    choose({"Settings", "Theme", "Reduced motion"});
    key(Qt::Key_2);
    ASSERT_TRUE(eventually([&] { return board().timeline().in_frames(); }));
    EXPECT_THAT(label("status"), HasSubstr("the line"));
    EXPECT_EQ(board().timeline().items(), board().timeline().scene().items);
    EXPECT_TRUE(eventually([&] { return !board().timeline().in_frames(); }));
}

TEST_F(Looks, WithReducedMotionARealTimeGameRuns) {
    save_settings({.reduced_motion = true}, config_folder() / "settings.json");
    launch_running("asteroids");
    const scene::Items before = board().timeline().items();
    EXPECT_TRUE(eventually([&] { return board().timeline().items() != before; }));
}

}  // namespace
}  // namespace parlour::test
