#pragma once

#include <QScrollArea>

#include "core/message.h"

class QBoxLayout;
class QPushButton;

namespace parlour::desktop {

class StudyPresenter;

/// "A" for 0, and numbers after "Z". The board shows the same.
[[nodiscard]] Message branch_letter(int index);

/// A button for each way on from a study's position, and one that leaves a variation.
class BranchStrip : public QScrollArea {
    Q_OBJECT

public:
    explicit BranchStrip(StudyPresenter& study);

private:
    void refresh();
    void add_button();

    StudyPresenter& study_;
    QBoxLayout* row_;
    QPushButton* back_;
    std::vector<QPushButton*> buttons_;
};

}  // namespace parlour::desktop
