#pragma once

#include <thread>

#include <QWidget>

#include "store/settings.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace parlour::desktop {

/// The fields of one engine, and a button that tries it out.
class EngineForm : public QWidget {
    Q_OBJECT

public:
    EngineForm();

    void show_engine(const KnownEngine& engine);
    [[nodiscard]] KnownEngine engine() const;
    /// Says something below the fields, until they change. `role` is a label's.
    void report(const char* role, const Message& text);

signals:
    /// By the user.
    void changed();

private:
    void on_edit();
    void offer_games(const std::string& chosen);
    void browse();
    void test();

    QLineEdit* name_;
    QComboBox* protocol_;
    QComboBox* game_;
    QLineEdit* command_;
    QDoubleSpinBox* seconds_;
    QLabel* report_;
    std::jthread trial_;  // Last, so that it is stopped first.
};

}  // namespace parlour::desktop
