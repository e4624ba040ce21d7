#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace parlour::desktop {

/// Lies over the board: solid, with a button to lift it, or clear, for a countdown.
class CoverWidget : public QWidget {
    Q_OBJECT

public:
    CoverWidget();

    /// With an empty `button` there is none.
    void show_solid(const QString& title, const QString& detail, const QString& button);
    void show_count(int count);

signals:
    void lifted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* words_;
    QLabel* title_;
    QLabel* detail_;
    QPushButton* button_;
    int count_ = 0;
};

}  // namespace parlour::desktop
