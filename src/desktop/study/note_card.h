#pragma once

#include <QFrame>

class QLabel;
class QPushButton;
class QTextBrowser;

namespace parlour::desktop {

class StudyPresenter;

/// What there is to say of a study's move: its verdict, the record's comment, the coach's words and
/// the result.
class NoteCard : public QFrame {
    Q_OBJECT

public:
    explicit NoteCard(StudyPresenter& study);

signals:
    void retry(int position);

private:
    class VerdictTag;

    void refresh();
    [[nodiscard]] QString text() const;

    const StudyPresenter& study_;
    QLabel* heading_;
    VerdictTag* verdict_;
    QTextBrowser* text_;
    QPushButton* line_;
    QPushButton* retry_;
};

}  // namespace parlour::desktop
