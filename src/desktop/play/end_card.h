#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// The result, beside the final board. After a top-ten result it also asks for a name.
class EndCard : public QFrame {
    Q_OBJECT

public:
    EndCard();

    /// Wide and low, for a panel below the board.
    void set_across(bool across);
    /// A defeat is told quietly.
    void set_result(const QString& headline, const QString& reason, bool defeat);
    void ask_name(const QString& suggestion, bool is_record);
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
    QLabel* praise_;
    QBoxLayout* name_row_;
    QWidget* name_prompt_;
    QWidget* ways_on_;
};

}  // namespace parlour::desktop
