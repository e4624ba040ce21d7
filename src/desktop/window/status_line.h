#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;

namespace parlour::desktop {

/// Always says how the game stands. A passing remark goes beside that, never over it.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine();

    void set_status(const QString& status);
    void remark(const QString& text);
    /// A remark in the colour of a refusal.
    void warn(const QString& text);
    void clear_remark();

private:
    void show_for_a_while(QLabel* label, const QString& text);

    QLabel* status_;
    QLabel* remark_;
    QLabel* warning_;
    QTimer timer_;
};

}  // namespace parlour::desktop
