#pragma once

#include <QScrollArea>

namespace parlour::desktop {

/// Asks for just the room that its content wants, and scrolls only if it gets less, so that nothing
/// in it is ever crushed.
class ScrollBox : public QScrollArea {
public:
    /// Takes over `content`.
    explicit ScrollBox(QLayout* content);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace parlour::desktop
