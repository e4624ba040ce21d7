#include "desktop/play/side_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QTextBrowser>
#include <QToolButton>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/play/end_card.h"
#include "desktop/play/facts_card.h"
#include "desktop/play/move_list.h"
#include "desktop/play/presenter.h"
#include "desktop/play/seat_row.h"
#include "table/commentary.h"

namespace parlour::desktop {
namespace {

constexpr int spacing = 8;

QLayout* make_button_row(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        // The menu has them all, and the board keeps the keys.
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QObject::connect(action, &QAction::visibleChanged, button,
                         [button, action] { button->setVisible(action->isVisible()); });
        row->addWidget(button);
    }
    return row;
}

/// Such a game has one clock for all, in place of a thinking time for each seat.
bool has_one_clock(const AnyTable& table) {
    return table.players().size() == 1 || table.game().pace == Pace::real_time;
}

SeatRow::Content with_clocks(SeatRow::Content content, const AnyTable& table, Seat seat) {
    constexpr std::chrono::seconds nearly_out{10};
    if (!has_one_clock(table)) {
        content.clock = QString::fromStdString(clock_text(table.thinking_time(seat)));
    }
    if (const auto left = table.time_left(seat)) {
        content.time_left = QString::fromStdString(countdown_text(*left));
        content.short_of_time = left->countdown() < nearly_out;
    }
    return content;
}

}  // namespace

SidePanel::SidePanel(const QList<QAction*>& buttons)
    : title_(make_label("heading")),
      options_(make_paragraph("quiet")),
      facts_(new FactsCard),
      prompt_(make_paragraph("plain")),
      comment_(new QTextBrowser),
      end_card_(new EndCard),
      moves_(new MoveList),
      story_(new QVBoxLayout),
      halves_(new QBoxLayout(QBoxLayout::TopToBottom)) {
    prompt_->setObjectName("prompt");
    prompt_->setAlignment(Qt::AlignTop);
    // Two lines' room, so that the list below does not jump as prompts come and go.
    prompt_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    prompt_->setIndent(2);
    comment_->setObjectName("comment");
    comment_->setFocusPolicy(Qt::NoFocus);
    comment_->setMaximumHeight(8 * fontMetrics().lineSpacing());
    comment_->hide();

    auto* standing = new QVBoxLayout;
    standing->addWidget(title_);
    standing->addWidget(options_);
    standing->addSpacing(2);
    for (Seat seat = 0; seat < max_seats; ++seat)
        standing->addWidget(seats_.emplace_back(new SeatRow));
    standing->addWidget(facts_);
    standing->addStretch();

    story_->addWidget(prompt_);
    story_->addWidget(end_card_);
    story_->addWidget(moves_, 1);
    story_->addWidget(comment_);
    story_->addStretch();

    halves_->addLayout(standing);
    halves_->addLayout(story_, 1);
    auto* all = new QVBoxLayout(this);
    all->setContentsMargins(spacing, spacing, spacing, spacing);
    all->setSpacing(spacing);
    all->addLayout(halves_, 1);
    all->addLayout(make_button_row(buttons));
    set_below(false);
}

void SidePanel::add_card(QWidget* card) {
    story_->insertWidget(story_->indexOf(moves_), card);
}

void SidePanel::set_below(bool below) {
    halves_->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    halves_->setStretch(0, below ? 1 : 0);
    title_->setVisible(!below);
    options_->setVisible(!below);
    setMinimumWidth(below ? 0 : width_beside);
    setMaximumWidth(below ? QWIDGETSIZE_MAX : width_beside);
}

void SidePanel::show_game(const Presenter& presenter, const scene::Scene& scene, bool settled) {
    const AnyTable& table = presenter.table();
    const bool covered = presenter.cover() == Presenter::Cover::paused ||
                         presenter.cover() == Presenter::Cover::hand_over;
    title_->setText(translated(table.game().name));
    options_->setText(options_text(table.game().options, table.options()));
    show_seats(table, scene, settled);

    std::vector<scene::Fact> facts = scene.facts;
    if (has_one_clock(table)) facts.push_back({say("Time"), verbatim(clock_text(table.elapsed()))});
    facts_->set(std::move(facts));

    prompt_->setText(covered || !settled ? QString() : sentence(scene.prompt));
    show_comment(table.comment());
    show_ending(table, settled);
    moves_->setVisible(!presenter.real_time());
    moves_->set(table.moves(), scene.seats);
}

void SidePanel::show_comment(const std::string& comment) {
    constexpr int longest_shown = 10'000;
    const QString text = QString::fromStdString(comment).trimmed().left(longest_shown);
    if (text != comment_->toPlainText()) comment_->setPlainText(text);
    comment_->setVisible(!text.isEmpty());
}

void SidePanel::show_seats(const AnyTable& table, const scene::Scene& scene, bool settled) {
    for (Seat seat = 0; seat < max_seats; ++seat) {
        seats_[seat]->setVisible(seat < std::ssize(scene.seats));
        if (seat >= std::ssize(scene.seats)) continue;
        SeatRow::Content content = SeatRow::content_of(scene.seats[seat], table.players(), seat);
        content.lit = !has_one_clock(table) && settled && table.seat_on_clock() == seat;
        seats_[seat]->set(with_clocks(std::move(content), table, seat));
    }
}

void SidePanel::show_ending(const AnyTable& table, bool settled) {
    if (table.over()) {
        const Outcome outcome = table.observe(spectator).outcome.value();
        end_card_->set_result(translated(result_headline(outcome, table.players())),
                              sentence(outcome.reason));
    }
    prompt_->setVisible(!table.over());
    end_card_->setVisible(table.over() && settled);
}

void SidePanel::show_clocks(const AnyTable& table) {
    if (has_one_clock(table)) facts_->set_last_value(verbatim(clock_text(table.elapsed())));
    for (Seat seat = 0; seat < std::ssize(table.players()); ++seat) {
        seats_[seat]->set(with_clocks(seats_[seat]->content(), table, seat));
    }
}

}  // namespace parlour::desktop
