#include "desktop/play/side_panel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QTextBrowser>

#include "desktop/look/scroll_box.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/play/button_row.h"
#include "desktop/play/clock_beat.h"
#include "desktop/play/end_card.h"
#include "desktop/play/facts_card.h"
#include "desktop/play/move_list.h"
#include "desktop/play/presenter.h"
#include "desktop/play/seat_row.h"
#include "table/commentary.h"

namespace parlour::desktop {
namespace {

constexpr int spacing = 8;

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
      buttons_(new ButtonRow(buttons)),
      seat_grid_(new QGridLayout),
      column_(new QVBoxLayout) {
    prompt_->setObjectName("prompt");
    prompt_->setAlignment(Qt::AlignTop);
    prompt_->setIndent(2);
    comment_->setObjectName("comment");
    comment_->setFocusPolicy(Qt::NoFocus);
    comment_->hide();
    for (Seat seat = 0; seat < max_seats; ++seat)
        seat_grid_->addWidget(seats_.emplace_back(new SeatRow), seat, 0);

    column_->setSpacing(6);
    column_->addWidget(title_);
    column_->addWidget(options_);
    column_->addLayout(seat_grid_);
    column_->addWidget(facts_);
    column_->addWidget(prompt_);
    column_->addWidget(end_card_);
    column_->addWidget(moves_, 1);
    column_->addWidget(comment_);
    column_->addStretch();

    auto* box = new ScrollBox(column_);
    box->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* all = new QVBoxLayout(this);
    all->setSpacing(spacing);
    all->addWidget(box, 1);
    all->addWidget(buttons_);
    set_below(false, 0);
}

void SidePanel::add_card(QWidget* card) {
    column_->insertWidget(column_->indexOf(moves_), card);
}

void SidePanel::set_below(bool below, int height_under_board) {
    const int line = prompt_->fontMetrics().lineSpacing();
    below_ = below;
    room_for_moves_ = !below || height_under_board > 20 * line;
    layout()->setContentsMargins(spacing, below ? 2 : spacing, spacing, spacing);
    title_->setVisible(!below);
    options_->setVisible(!below);
    const int across = below ? 2 : 1;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        seat_grid_->removeWidget(seats_[seat]);
        seat_grid_->addWidget(seats_[seat], seat / across, seat % across);
    }
    // Two lines' room, so that nothing jumps as prompts come and go.
    prompt_->setMinimumHeight(2 * line + 2);
    moves_->setMinimumHeight((below ? 7 : 3) * line);
    comment_->setMaximumHeight((below ? 4 : 8) * line);
    facts_->set_across(below);
    end_card_->set_across(below);
    buttons_->set_low(below);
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
    // In real time a prompt stays the same, so there is no jump to guard against.
    prompt_->setVisible(!table.over() && !(below_ && table.real_time() && scene.prompt.empty()));
    moves_->setVisible(room_for_moves_ && !presenter.real_time());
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
        if (seat >= std::ssize(scene.seats)) {
            seats_[seat]->hide();
            continue;
        }
        SeatRow::Content content = SeatRow::content_of(scene.seats[seat], table.players(), seat);
        // Below the board, a row that would only say "You" is not worth its room.
        const bool tells = table.players().size() > 1 || !table.players()[0].is_person() ||
                           !scene.seats[seat].detail.empty() || !content.score.isEmpty() ||
                           table.time_left(0);
        seats_[seat]->setVisible(tells || !below_);
        content.lit = !has_one_clock(table) && settled && table.seat_on_clock() == seat;
        seats_[seat]->set(with_clocks(std::move(content), table, seat));
    }
}

void SidePanel::show_ending(const AnyTable& table, bool settled) {
    if (table.over()) {
        const Observation end = table.observe(spectator);
        end_card_->set_result(translated(ending_headline(end, table.players(), table.game())),
                              sentence(end.outcome.value().reason),
                              is_defeat(end, table.players(), table.game()));
    }
    end_card_->setVisible(table.over() && settled);
}

void SidePanel::show_clocks(const AnyTable& table) {
    if (has_one_clock(table)) facts_->set_last_value(verbatim(clock_text(table.elapsed())));
    for (Seat seat = 0; seat < std::ssize(table.players()); ++seat) {
        seats_[seat]->set(with_clocks(seats_[seat]->content(), table, seat));
    }
}

}  // namespace parlour::desktop
