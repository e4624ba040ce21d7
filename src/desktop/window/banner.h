#pragma once

#include <QFrame>

class QLabel;

namespace parlour::desktop {

/// News about stored data. It stays until it is dismissed, and play goes on below it.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    /// The latest news comes last, and none stands there twice.
    void tell(const QString& news);

private:
    QLabel* text_;
    QStringList lines_;
};

}  // namespace parlour::desktop
