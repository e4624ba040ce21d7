#include "desktop/learn/exercise_panel.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>

#include "desktop/access/announcer.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/play/seat_row.h"

namespace parlour::desktop {
namespace {

constexpr int spacing = 8;

QFrame* make_card(const char* role, QLabel* label, const char* name) {
    label->setObjectName(name);
    auto* card = new QFrame;
    set_role(card, role);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(14, 9, 14, 10);
    inside->addWidget(label);
    return card;
}

}  // namespace

class ExercisePanel::Progress : public QWidget {
public:
    Progress() {
        read_as_text(*this);
        setFixedHeight(6);
        hide();
    }

    void set(int done, int count) {
        done_ = done;
        count_ = count;
        setAccessibleName(translated(say("{0} of {1}", done, count)));
        show();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double gap = 4;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const double pitch = (width() + gap) / count_;
        for (int part = 0; part < count_; ++part) {
            painter.setBrush(
                to_qt(part < done_ ? scene::palette::accent : scene::palette::outline));
            painter.drawRoundedRect(QRectF(part * pitch, 0, pitch - gap, height()), 3, 3);
        }
    }

private:
    int done_ = 0;
    int count_ = 1;
};

ExercisePanel::ExercisePanel()
    : series_(make_paragraph("quiet")),
      progress_(new Progress),
      heading_(make_paragraph("heading")),
      text_(make_paragraph("plain")),
      remark_(make_paragraph("plain")),
      remark_card_(make_card("card", remark_, "feedback")),
      task_(make_paragraph("strong")),
      task_card_(make_card("lit", task_, "task")),
      story_(make_story()),
      seat_layout_(new QBoxLayout(QBoxLayout::TopToBottom)),
      facts_(make_paragraph("quiet")),
      buttons_(new QHBoxLayout) {
    for (SeatRow*& row : seats_) {
        row = new SeatRow;
        seat_layout_->addWidget(row);
    }
    facts_->setIndent(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing, spacing, spacing, spacing);
    column->setSpacing(spacing);
    column->addLayout(make_top_row());
    column->addWidget(progress_);
    column->addWidget(story_, 1);
    column->addWidget(facts_);
    column->addLayout(seat_layout_);
    column->addLayout(buttons_);
    set_below(false);
}

QLayout* ExercisePanel::make_top_row() {
    QPushButton* close = make_button("plain", translated(say("Close")));
    close->setAutoDefault(true);
    connect(close, &QPushButton::clicked, this, &ExercisePanel::closed);
    auto* row = new QHBoxLayout;
    row->addWidget(series_, 1);
    row->addWidget(close);
    return row;
}

QScrollArea* ExercisePanel::make_story() {
    auto* words = new QWidget;
    auto* column = new QVBoxLayout(words);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    for (QWidget* part : std::array<QWidget*, 4>{heading_, text_, remark_card_, task_card_}) {
        column->addWidget(part);
    }
    column->addStretch();
    auto* area = new QScrollArea;
    set_role(area, "bare");
    area->setWidget(words);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setAccessibleName(translated(say("Instructions")));
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            &ExercisePanel::scroll_to_news);
    return area;
}

/// Where not all of it fits, the text gives way to the remark and the task.
void ExercisePanel::scroll_to_news() {
    QScrollBar* bar = story_->verticalScrollBar();
    bar->setValue(bar->maximum());
    story_->setFocusPolicy(bar->maximum() > 0 ? Qt::TabFocus : Qt::NoFocus);
}

void ExercisePanel::set_topic(const QString& series, const QString& heading, const QString& text) {
    series_->setText(series);
    heading_->setText(heading);
    text_->setText(text);
    announce(*this, heading);
    announce(*this, text);
    set_task({});
    set_remark({});
}

void ExercisePanel::set_progress(int done, int count) {
    progress_->set(done, count);
}

void ExercisePanel::set_task(const QString& task) {
    task_->setText(task);
    announce(*this, task);
    task_card_->setVisible(!task.isEmpty());
}

void ExercisePanel::set_remark(const QString& remark, Mood mood) {
    remark_->setText(remark);
    announce(*this, remark);
    remark_card_->setVisible(!remark.isEmpty());
    set_role(remark_card_, mood == Mood::good ? "card" : "mistake");
    style()->unpolish(remark_card_);
    style()->polish(remark_card_);
    scroll_to_news();
}

void ExercisePanel::show_standing(const scene::Scene& scene, Seat learner, SeatSet to_move) {
    has_sides_ = scene.seats.size() == seats_.size();
    for (Seat seat = 0; has_sides_ && seat < std::ssize(seats_); ++seat) {
        SeatRow::Content content = SeatRow::content_of(scene.seats[seat], Players(2), seat);
        content.name = seat == learner ? translated(say("You")) : translated(say("Opponent"));
        content.lit = to_move.contains(seat);
        seats_[seat]->set(content);
    }
    QStringList facts;
    for (const scene::Fact& fact : scene.facts) {
        facts << translated(say("{0}: {1}", fact.label, fact.value));
    }
    facts_->setText(facts.join('\n'));
    show_what_fits();
}

/// Below the board there is little room, and a lesson needs it for its words.
void ExercisePanel::show_what_fits() {
    const bool is_lesson = !progress_->isHidden();
    for (SeatRow* row : seats_) row->setVisible(has_sides_ && !(below_ && is_lesson));
    facts_->setVisible(!below_ && !facts_->text().isEmpty());
}

QPushButton* ExercisePanel::add_button(const char* role, const QString& text) {
    QPushButton* button = make_button(role, text);
    button->setAutoDefault(true);  // So that Enter presses it, as on the board.
    // They fill their row anyway, and long words need the room.
    button->setStyleSheet("padding-left: 3px; padding-right: 3px;");
    buttons_->addWidget(button);
    return button;
}

void ExercisePanel::set_below(bool below) {
    constexpr int lines_below = 17;
    below_ = below;
    show_what_fits();
    seat_layout_->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int height = lines_below * fontMetrics().lineSpacing();
    setMinimumHeight(below ? height : 0);
    setMaximumHeight(below ? height : QWIDGETSIZE_MAX);
}

}  // namespace parlour::desktop
