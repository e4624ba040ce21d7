#pragma once

#include <QWidget>

#include "scene/item.h"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace parlour::desktop {

class StudyPresenter;

/// A review at a glance: how many moves of each verdict each side made, and the turning points.
class SummaryCard : public QWidget {
    Q_OBJECT

public:
    explicit SummaryCard(StudyPresenter& study);

    void set_pieces(const std::vector<scene::Sprite>& pieces);

signals:
    void turning_point_chosen(int position);

private:
    class Tally;

    void refresh();
    void add_button();

    const StudyPresenter& study_;
    Tally* tally_;
    QLabel* none_;
    QVBoxLayout* points_;
    std::vector<QPushButton*> buttons_;
};

}  // namespace parlour::desktop
