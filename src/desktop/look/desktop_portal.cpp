#include "desktop/look/desktop_portal.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QFileInfo>
#include <QUrl>

namespace parlour::desktop {
namespace {

constexpr const char* service = "org.freedesktop.portal.Desktop";
constexpr const char* object = "/org/freedesktop/portal/desktop";
constexpr const char* settings = "org.freedesktop.portal.Settings";
constexpr const char* scheme_group = "org.freedesktop.appearance";
constexpr const char* scheme_key = "color-scheme";

/// Empty if there is none. Left to itself, the library would then try to launch a bus.
QString session_bus_address() {
    QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (!address.isEmpty() || qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) return address;
    const QString socket = qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus";
    return QFileInfo::exists(socket) ? "unix:path=" + QString(QUrl::toPercentEncoding(socket, "/"))
                                     : QString();
}

}  // namespace

DesktopPortal::DesktopPortal()
    : connection_name_(QString::asprintf("portal-%p", static_cast<void*>(this))) {
    const QString address = session_bus_address();
    if (!address.isEmpty()) asking_ = std::thread([this, address] { ask(address); });
}

DesktopPortal::~DesktopPortal() {
    if (!asking_.joinable()) return;
    asking_.join();
    QDBusConnection::disconnectFromBus(connection_name_);
}

/// The answers come to the thread that this object lives in.
void DesktopPortal::ask(const QString& address) {
    QDBusConnection bus = QDBusConnection::connectToBus(address, connection_name_);
    if (!bus.isConnected()) return;
    bus.connect(service, object, settings, "SettingChanged", {scheme_group, scheme_key}, {}, this,
                SLOT(on_setting_changed(QDBusMessage)));
    // Read, since older portals lack ReadOne.
    QDBusMessage question = QDBusMessage::createMethodCall(service, object, settings, "Read");
    question << QString(scheme_group) << QString(scheme_key);
    bus.callWithCallback(question, this, SLOT(on_reply(QDBusMessage)));
}

void DesktopPortal::on_reply(const QDBusMessage& reply) {
    if (reply.type() == QDBusMessage::ReplyMessage) tell(reply.arguments().value(0));
}

void DesktopPortal::on_setting_changed(const QDBusMessage& signal) {
    tell(signal.arguments().value(2));
}

/// 1 asks for dark, 2 for light, and 0 or an unknown number for nothing.
void DesktopPortal::tell(QVariant scheme) {
    // Read wraps its value twice, and the signal once.
    while (scheme.metaType() == QMetaType::fromType<QDBusVariant>())
        scheme = scheme.value<QDBusVariant>().variant();
    emit answered(scheme.toUInt() == 1 ? scene::Theme::dark : scene::Theme::light);
}

}  // namespace parlour::desktop
