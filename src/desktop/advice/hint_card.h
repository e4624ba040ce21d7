#pragma once

#include <QVariantAnimation>
#include <QWidget>

class QLabel;

namespace parlour::desktop {

/// Says that the coach is thinking, and then what it advises. It starts hidden.
class HintCard : public QWidget {
    Q_OBJECT

public:
    HintCard();

    void show_thinking();
    void show_hint(const QString& text);
    void dismiss();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void show_text(const QString& text);
    void keep_text_whole();

    QLabel* text_;
    QVariantAnimation spin_;
};

}  // namespace parlour::desktop
