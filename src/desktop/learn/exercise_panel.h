#pragma once

#include <QWidget>

#include "core/seat.h"
#include "scene/scene.h"

class QBoxLayout;
class QFrame;
class QLabel;
class QPushButton;
class QScrollArea;

namespace parlour::desktop {

class SeatRow;

/// The words and buttons beside the board of a lesson or a puzzle.
class ExercisePanel : public QWidget {
    Q_OBJECT

public:
    enum class Mood { good, bad };

    ExercisePanel();

    /// It clears the task and the remark.
    void set_topic(const QString& series, const QString& heading, const QString& text);
    /// A bar of `count` parts, of which `done` are filled. There is none until this is called.
    void set_progress(int done, int count);
    /// An empty text hides either.
    void set_task(const QString& task);
    void set_remark(const QString& remark, Mood mood = Mood::good);
    void show_standing(const scene::Scene& scene, Seat learner, SeatSet to_move);

    QPushButton* add_button(const char* role, const QString& text);
    /// Below the board, the panel has a fixed height, so that the board never jumps.
    void set_below(bool below);

signals:
    void closed();

private:
    class Progress;

    [[nodiscard]] QLayout* make_top_row();
    [[nodiscard]] QScrollArea* make_story();
    void scroll_to_news();
    void show_what_fits();

    QLabel* series_;
    Progress* progress_;
    QLabel* heading_;
    QLabel* text_;
    QLabel* remark_;
    QFrame* remark_card_;
    QLabel* task_;
    QFrame* task_card_;
    QScrollArea* story_;
    std::array<SeatRow*, 2> seats_{};
    QBoxLayout* seat_layout_;
    QLabel* facts_;
    QBoxLayout* buttons_;
    bool has_sides_ = false;
    bool below_ = false;
};

}  // namespace parlour::desktop
