#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QSlider;

namespace parlour::desktop {

/// Steps back and forth through a finished game.
class ReviewCard : public QFrame {
    Q_OBJECT

public:
    ReviewCard();

    /// In real time, `position` and `length` count ticks.
    void set(int position, int length, bool real_time, bool playing);

signals:
    void sought(int position);
    void play_toggled();
    void done();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* place_;
    QSlider* slider_;
    QPushButton* play_;
};

}  // namespace parlour::desktop
