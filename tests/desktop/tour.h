#pragma once

#include "desktop/window.h"

namespace parlour::test {

/// Takes the real window to its screens by shortcuts and English names, in any language.
class Tour : public Window {
protected:
    using Look = std::function<void(QWidget& screen)>;

    ~Tour() override;

    /// The menu item that has this text in the language in use. Throws if there is none.
    [[nodiscard]] QAction& command(const Message& text) const;
    /// Runs a command if it is enabled, looks at the dialog or page that it opens, and closes that.
    void visit(const Message& text, const Look& look);
    /// Leaves games among friends, and one against the computer, in the history.
    void finish_some_games();
};

}  // namespace parlour::test
