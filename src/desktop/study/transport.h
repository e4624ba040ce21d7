#pragma once

#include <QWidget>

class QPushButton;
class QSlider;

namespace parlour::desktop {

class StudyPresenter;

/// The buttons and the slider that move through a replay.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(StudyPresenter& study);

private:
    class Button;

    void refresh();

    const StudyPresenter& study_;
    Button* play_;
    QSlider* slider_;
};

}  // namespace parlour::desktop
