#include <QApplication>
#include <gtest/gtest.h>

#include "support/files.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const parlour::test::ScratchFolder folder;
    const auto screens = folder / "screens.json";
    parlour::test::put_file(screens, R"({"screens": [{"width": 2560, "height": 1600}]})");
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + QByteArray(screens.c_str()));
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");  // The real desktop's theme has no say.
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("XDG_RUNTIME_DIR", folder.path().c_str());
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    const QApplication app(argc, argv);
    return RUN_ALL_TESTS();
}
