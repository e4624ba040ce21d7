#pragma once

#include <QFrame>

class QLabel;

namespace parlour::desktop {

/// News about stored data. It stays until it is dismissed, and play goes on below it.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// Says each thing only once, since a full disk would otherwise nag at every move.
    void tell(const QString& news);

private:
    QLabel* text_;
    QStringList told_;
};

}  // namespace parlour::desktop
