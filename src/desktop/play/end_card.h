#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// The result, beside the final board. After a top-ten result it also asks for a name.
class EndCard : public QFrame {
    Q_OBJECT

public:
    EndCard();

    void set_result(const QString& headline, const QString& reason);
    void ask_name(const QString& suggestion);
    void stop_asking();

signals:
    void play_again();
    void review();
    void named(const QString& name);
    /// Whether or not a name was given.
    void done_asking();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* make_name_prompt();

    QLabel* headline_;
    QLabel* reason_;
    QLineEdit* name_;
    QWidget* name_prompt_;
};

}  // namespace parlour::desktop
