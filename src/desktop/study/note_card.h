#pragma once

#include <QFrame>

class QLabel;
class QTextBrowser;

namespace parlour::desktop {

class StudyPresenter;

/// What there is to say of a study's position: the move, the result, and the record's comment.
class NoteCard : public QFrame {
    Q_OBJECT

public:
    explicit NoteCard(StudyPresenter& study);

private:
    void refresh();

    const StudyPresenter& study_;
    QLabel* heading_;
    QTextBrowser* text_;
};

}  // namespace parlour::desktop
