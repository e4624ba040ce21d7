#pragma once

#include <QTemporaryDir>

namespace parlour::test {

/// Keeps the monkey from the user's files, desktop and network. Make it before any thread starts.
/// The home, XDG and working folders move into a temporary one, and the kernel refuses, for good,
/// to start a program or to open a network socket.
class Sandbox {
public:
    /// The window is off the screen unless `on_x11`. Throws if any of it cannot be done.
    explicit Sandbox(bool on_x11);

    /// The one folder that file dialogs are given.
    [[nodiscard]] QString documents() const { return root_.filePath("documents"); }
    /// Leaves the folder behind, for a look at a failure, and gives its path.
    QString keep();

private:
    QTemporaryDir root_;
};

}  // namespace parlour::test
