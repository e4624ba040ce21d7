#include "monkey/sandbox.h"

#include <array>
#include <cstddef>
#include <fstream>

#include <QCoreApplication>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include "support/long_run/require.h"

namespace parlour::test {
namespace {

void forbid_programs_and_networks() {
    // The two numbers of a jump count the lines to skip if the values are equal, and if not.
    std::array<sock_filter, 9> rules{
        {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execve, 5, 0),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_execveat, 4, 0),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_socket, 0, 4),
         BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET, 1, 0),
         BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, AF_INET6, 0, 1),
         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRAP),
         BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog filter{rules.size(), rules.data()};
    require(prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
                prctl(PR_SET_SECCOMP, long{SECCOMP_MODE_FILTER}, &filter) == 0,
            "the kernel takes no seccomp filter");
}

}  // namespace

Sandbox::Sandbox(bool on_x11) : root_(QDir::temp().absoluteFilePath("parlour-monkey-XXXXXX")) {
    require(root_.isValid() && QDir().mkpath(documents()) && QDir::setCurrent(documents()),
            "cannot make a temporary folder");
    const QByteArray root = QFile::encodeName(root_.path());
    qputenv("HOME", root);
    qputenv("XDG_RUNTIME_DIR", root);
    qputenv("XDG_DATA_HOME", root + "/data");
    qputenv("XDG_CONFIG_HOME", root + "/config");
    qputenv("XDG_CACHE_HOME", root + "/cache");
    qputenv("XDG_STATE_HOME", root + "/state");
    // With no address at all, D-Bus would try to start a bus.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + root + "/no-bus");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* name : {"LANGUAGE", "QT_QPA_PLATFORMTHEME", "QT_IM_MODULE", "SESSION_MANAGER",
                             "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "AT_SPI_BUS_ADDRESS"}) {
        qunsetenv(name);
    }
    const QByteArray screens = root + "/screens.json";
    std::ofstream(screens.constData()) << R"({"screens": [{"width": 1280, "height": 800}]})";
    qputenv("QT_QPA_PLATFORM", on_x11 ? QByteArray("xcb") : "offscreen:configfile=" + screens);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    forbid_programs_and_networks();
}

QString Sandbox::keep() {
    root_.setAutoRemove(false);
    return root_.path();
}

}  // namespace parlour::test
