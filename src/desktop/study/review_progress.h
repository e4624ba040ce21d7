#pragma once

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace parlour::desktop {

class StudyPresenter;

/// How far the review has come, and the button that cancels it. It hides when that is complete.
class ReviewProgress : public QWidget {
    Q_OBJECT

public:
    explicit ReviewProgress(StudyPresenter& study);

private:
    void refresh();

    const StudyPresenter& study_;
    QProgressBar* bar_;
    QPushButton* button_;
};

}  // namespace parlour::desktop
