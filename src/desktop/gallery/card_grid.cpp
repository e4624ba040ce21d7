#include "desktop/gallery/card_grid.h"

#include <QKeyEvent>
#include <QScrollBar>

#include "desktop/gallery/game_card.h"

namespace parlour::desktop {
namespace {

constexpr int gap = 14;
constexpr int least_margin = 18;
constexpr int top_margin = 4;

struct Columns {
    int count;
    int card_width;
    int margin;
};

/// On a very wide screen the cards grow, rather than their number.
Columns columns_within(int width) {
    constexpr int narrowest_card = 200;
    constexpr int widest_card = 440;
    constexpr int most = 8;
    const int room = width - 2 * least_margin + gap;
    const int count = std::clamp(room / (narrowest_card + gap), 1, most);
    const int card_width = std::clamp(room / count - gap, narrowest_card, widest_card);
    return {count, card_width, std::max(0, (width - count * (card_width + gap) + gap) / 2)};
}

}  // namespace

CardGrid::CardGrid(bool still) : still_(still) {
    setWidget(new QWidget);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Game& game : catalog()) {
        GameCard* card = cards_.emplace_back(new GameCard(game, widget()));
        card->setFocusPolicy(Qt::ClickFocus);
        card->installEventFilter(this);
        if (still) card->allow_picture();
        connect(card, &GameCard::clicked, this, [this, card] {
            make_current(card);
            emit chosen(card->game());
        });
    }
    shown_ = cards_;
    make_current(cards_.front());
    picture_timer_.callOnTimeout(this, &CardGrid::allow_next_picture);
}

void CardGrid::show_games(const Games& games) {
    shown_.clear();
    for (const Game* game : games) shown_.push_back(&card_of(*game));
    arrange();
    for (GameCard* card : cards_) card->setVisible(std::ranges::count(shown_, card) > 0);
    if (!empty()) make_current(shown_.front());
    verticalScrollBar()->setValue(0);
}

GameCard& CardGrid::card_of(const Game& game) const {
    return *cards_.at(&game - catalog().data());
}

void CardGrid::set_lit(bool lit) {
    lit_ = lit;
    current_->set_lit(lit);
}

void CardGrid::make_current(GameCard* card) {
    if (GameCard* before = std::exchange(current_, card)) {
        before->setFocusPolicy(Qt::ClickFocus);
        before->set_lit(false);
    }
    card->setFocusPolicy(Qt::StrongFocus);
    card->set_lit(lit_);
    emit current_changed();
}

// Where the cards lie

int CardGrid::margin_within(int width) {
    return columns_within(width).margin;
}

QSize CardGrid::sizeHint() const {
    constexpr int columns = 4;
    constexpr int card_width = 236;
    // Half of a third row shows that there are more.
    return {columns * (card_width + gap) - gap + 2 * least_margin,
            (GameCard::height_for(card_width) + gap) * 5 / 2};
}

void CardGrid::arrange() {
    // By the whole width, so that the cards stay put as the scroll bar comes and goes.
    const Columns columns = columns_within(width());
    const QSize size(columns.card_width, GameCard::height_for(columns.card_width));
    int bottom = 0;
    for (int index = 0; index < std::ssize(shown_); ++index) {
        const QPoint place(columns.margin + index % columns.count * (size.width() + gap),
                           top_margin + index / columns.count * (size.height() + gap));
        shown_[index]->setGeometry({place, size});
        bottom = place.y() + size.height();
    }
    widget()->resize(width() - columns.margin, bottom + least_margin);
}

void CardGrid::resizeEvent(QResizeEvent* event) {
    arrange();
    QScrollArea::resizeEvent(event);
}

// Pictures

void CardGrid::allow_next_picture() {
    const auto waits_in_view = [](const GameCard* card) {
        return !card->picture_allowed() && !card->visibleRegion().isEmpty();
    };
    if (const auto next = std::ranges::find_if(shown_, waits_in_view); next != shown_.end())
        return (*next)->allow_picture();
    picture_timer_.stop();
    for (GameCard* card : cards_) {
        if (!card->picture_allowed()) card->allow_picture();
    }
}

void CardGrid::hideEvent(QHideEvent* event) {
    if (still_ || event->spontaneous()) return;
    picture_timer_.stop();
    for (GameCard* card : cards_) card->drop_picture();
}

// The keyboard

bool CardGrid::eventFilter(QObject* watched, QEvent* event) {
    auto* card = qobject_cast<GameCard*>(watched);
    if (!card) return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::Paint && !card->picture_allowed()) picture_timer_.start();
    if (event->type() == QEvent::FocusIn) make_current(card);
    return event->type() == QEvent::KeyPress && handle_key(static_cast<QKeyEvent*>(event)->key());
}

bool CardGrid::handle_key(int key) {
    const int columns = columns_within(width()).count;
    const int page = columns * std::max(1, height() / (current_->height() + gap));
    const int last = static_cast<int>(shown_.size()) - 1;
    int next = static_cast<int>(std::ranges::find(shown_, current_) - shown_.begin());
    switch (key) {
        case Qt::Key_Return:
        case Qt::Key_Enter: emit chosen(current_->game()); return true;
        case Qt::Key_Left: next -= 1; break;
        case Qt::Key_Right: next += 1; break;
        case Qt::Key_Up: next -= columns; break;
        case Qt::Key_Down: next += columns; break;
        case Qt::Key_PageUp: next -= page; break;
        case Qt::Key_PageDown: next += page; break;
        case Qt::Key_Home: next = 0; break;
        case Qt::Key_End: next = last; break;
        default: return false;
    }
    if (key == Qt::Key_Up && next < 0) {
        emit left_upwards();
    } else if (!empty()) {
        GameCard* card = shown_[std::clamp(next, 0, last)];
        card->setFocus();
        ensureWidgetVisible(card, 0, gap);
    }
    return true;
}

}  // namespace parlour::desktop
