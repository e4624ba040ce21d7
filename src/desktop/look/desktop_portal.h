#pragma once

#include <thread>

#include <QDBusMessage>
#include <QObject>

#include "scene/colour.h"

namespace parlour::desktop {

/// Asks the desktop whether it is light or dark, and listens for changes. Nothing waits for it, and
/// without a session bus or a portal it stays silent.
class DesktopPortal : public QObject {
    Q_OBJECT

public:
    DesktopPortal();
    DesktopPortal(const DesktopPortal&) = delete;
    DesktopPortal& operator=(const DesktopPortal&) = delete;
    ~DesktopPortal() override;

signals:
    void answered(parlour::scene::Theme theme);

private slots:
    void on_reply(const QDBusMessage& reply);
    void on_setting_changed(const QDBusMessage& signal);

private:
    void ask(const QString& address);
    void tell(QVariant scheme);

    QString connection_name_;
    std::thread asking_;  // Connecting to a bus blocks.
};

}  // namespace parlour::desktop
