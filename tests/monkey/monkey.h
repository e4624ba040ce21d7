#pragma once

#include <memory>

#include <QTimer>

#include "desktop/window/main_window.h"
#include "monkey/coverage.h"
#include "monkey/invariants.h"
#include "monkey/logbook.h"
#include "monkey/whims.h"

namespace parlour::test {

/// Gives the real window random inputs, from a timer, so that it goes on inside modal dialogs.
class Monkey : public QObject {
public:
    struct Plan {
        int inputs = 0;
        Seed seed = 0;
        QString documents;
        /// Leaks an object and warns at each input, to show that both are caught.
        bool litters = false;
    };

    Monkey(Plan plan, Logbook& logbook);

    /// Runs the event loop until all inputs are given, and prints what they came to. False if the
    /// window has grown, or too little of it was reached.
    [[nodiscard]] bool run();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void launch();
    void step();
    void give_input();
    void check();
    void rest();
    [[nodiscard]] bool may_quit() const;
    [[nodiscard]] bool stayed_flat() const;
    [[nodiscard]] bool reached_enough() const;

    Plan plan_;
    Logbook& logbook_;
    Random random_;
    Hands hands_;
    Whims whims_;
    Coverage coverage_;
    QTimer beat_;
    int given_ = 0;
    int beats_at_rest_ = 0;
    std::vector<Census> censuses_;
    std::unique_ptr<desktop::MainWindow> window_;
};

}  // namespace parlour::test
