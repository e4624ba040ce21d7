#pragma once

#include <QWidget>

class QToolButton;

namespace parlour::desktop {

/// Commands as icons, with their names under them if all of those fit.
class ButtonRow : public QWidget {
public:
    explicit ButtonRow(const QList<QAction*>& actions);

    /// Icons alone, to save height.
    void set_low(bool low);

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] QFont caption_font() const;
    void suit_room();

    std::vector<QToolButton*> buttons_;
    bool low_ = false;
};

}  // namespace parlour::desktop
