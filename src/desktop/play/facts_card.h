#pragma once

#include <QFrame>

#include "scene/scene.h"

class QGridLayout;
class QLabel;

namespace parlour::desktop {

/// A scene's figures, one to a row. It hides itself while there are none.
class FactsCard : public QFrame {
public:
    FactsCard();

    void set(std::vector<scene::Fact> facts);
    void set_last_value(const Message& value);
    /// Side by side instead, to save height.
    void set_across(bool across);

private:
    struct Row {
        QLabel* label;
        QLabel* value;
    };

    void arrange();

    QGridLayout* grid_;
    std::vector<Row> rows_;
    std::size_t shown_ = 0;
    bool across_ = false;
};

}  // namespace parlour::desktop
