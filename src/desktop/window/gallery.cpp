#include "desktop/window/gallery.h"

#include <QGridLayout>
#include <QKeyEvent>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/window/game_card.h"

namespace parlour::desktop {
namespace {

constexpr int gap = 16;
constexpr int margin = 24;
constexpr QSize pitch = GameCard::card_size + QSize(gap, gap);

}  // namespace

Gallery::Gallery() : grid_(new QGridLayout) {
    grid_->setSpacing(gap);
    for (const Game& game : catalog()) {
        GameCard* card = cards_.emplace_back(new GameCard(game));
        card->installEventFilter(this);
        connect(card, &GameCard::clicked, this, [this, &game] { emit chosen(game); });
        grid_->addWidget(card);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(make_label("title", "Parlour"));
    column->addWidget(make_label("quiet", translated(say("What shall we play?"))));
    column->addSpacing(gap);
    column->addLayout(grid_);
    column->addStretch();

    auto* page = new QWidget;
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(0, 8, 0, margin);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(cards_.front());
}

const Game& Gallery::current_game() const {
    return cards_[current_]->game();
}

QSize Gallery::sizeHint() const {
    constexpr int heading = 100;
    constexpr int columns = 4;
    // Half of a third row shows that there are more.
    return {columns * pitch.width() + 2 * margin, pitch.height() * 5 / 2 + heading};
}

void Gallery::resizeEvent(QResizeEvent* event) {
    const int columns = std::max(1, (width() - 2 * margin + gap) / pitch.width());
    if (std::exchange(columns_, columns) != columns) {
        for (int index = 0; index < std::ssize(cards_); ++index) {
            grid_->removeWidget(cards_[index]);
            grid_->addWidget(cards_[index], index / columns, index % columns);
        }
    }
    QScrollArea::resizeEvent(event);
}

bool Gallery::eventFilter(QObject* watched, QEvent* event) {
    const auto card = std::ranges::find(cards_, watched);
    if (card == cards_.end()) return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn) {
        current_ = static_cast<int>(card - cards_.begin());
        setFocusProxy(*card);
    }
    return event->type() == QEvent::KeyPress && handle_key(static_cast<QKeyEvent*>(event)->key());
}

bool Gallery::handle_key(int key) {
    int next = current_;
    switch (key) {
        case Qt::Key_Return:
        case Qt::Key_Enter: emit chosen(current_game()); return true;
        case Qt::Key_Left: next -= 1; break;
        case Qt::Key_Right: next += 1; break;
        case Qt::Key_Up: next -= columns_; break;
        case Qt::Key_Down: next += columns_; break;
        default: return false;
    }
    if (next < 0) return true;
    GameCard* card = cards_[std::min(next, static_cast<int>(cards_.size()) - 1)];
    card->setFocus();
    ensureWidgetVisible(card);
    return true;
}

}  // namespace parlour::desktop
