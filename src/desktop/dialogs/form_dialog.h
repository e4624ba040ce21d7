#pragma once

#include <functional>

#include <QDialog>

#include "core/message.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace parlour::desktop {

/// A dialog as large as its forms, or as the screen, with Cancel and one button that may fail. A
/// failure is told above the buttons, and the dialog stays.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const Message& title, const Message& go_ahead);

    /// The forms go here, from the top.
    [[nodiscard]] QBoxLayout& column() const { return *column_; }
    [[nodiscard]] QPushButton& go_ahead() const { return *go_ahead_; }
    /// `attempt` accepts the dialog itself, or throws Error.
    void on_go_ahead(std::function<void()> attempt);
    void tell(const Message& problem);
    void clear_problem();

private:
    QBoxLayout* column_;
    QLabel* problem_;
    QPushButton* go_ahead_;
};

}  // namespace parlour::desktop
