#pragma once

#include <QFrame>

#include "core/message.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace parlour::desktop {

/// In the side panel of a network game: the invite, who is watching, and any question that waits
/// for an answer. It is never modal, since the game goes on meanwhile.
class CompanyCard : public QFrame {
    Q_OBJECT

public:
    struct Content {
        QString invite;  ///< Empty at a guest's.
        bool shows_invite = false;
        Message remark;
        Message question;
        Message yes;  ///< A button is hidden while it has no text.
        Message no;
    };

    CompanyCard();

    void set(const Content& content);

signals:
    void answered(bool yes);
    void copied();

private:
    QLabel* remark_;
    QLineEdit* invite_;
    QPushButton* copy_;
    QLabel* question_;
    QPushButton* yes_;
    QPushButton* no_;
};

}  // namespace parlour::desktop
