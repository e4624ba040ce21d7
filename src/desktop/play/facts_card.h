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

private:
    struct Row {
        QLabel* label;
        QLabel* value;
    };

    QGridLayout* grid_;
    std::vector<Row> rows_;
    QLabel* last_value_ = nullptr;
};

}  // namespace parlour::desktop
