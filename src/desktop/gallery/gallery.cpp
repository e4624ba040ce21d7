#include "desktop/gallery/gallery.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QLineEdit>

#include "desktop/access/announcer.h"
#include "desktop/gallery/card_grid.h"
#include "desktop/gallery/game_card.h"
#include "desktop/look/flow_layout.h"
#include "desktop/look/icons.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "games/groups.h"

namespace parlour::desktop {
namespace {

// A group's chip has the group's number.
constexpr int all_chip = groups.size();
constexpr int unfinished_chip = all_chip + 1;

bool is_typing(const QKeyEvent& event) {
    const bool command = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier);
    return !command && !event.text().isEmpty() && event.text().front().isLetterOrNumber();
}

}  // namespace

Gallery::Gallery(const Autosaves* autosaves)
    : autosaves_(autosaves ? std::optional(*autosaves) : std::nullopt),
      greeting_(make_label("quiet", translated(say("What shall we play?")))),
      search_(new QLineEdit),
      chips_(new QButtonGroup(this)),
      grid_(new CardGrid(autosaves == nullptr)),
      no_match_(make_paragraph("quiet", translated(say("No game matches your search.")))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    build_header();
    column->addWidget(grid_, 1);
    column->addWidget(no_match_, 1);
    no_match_->setAlignment(Qt::AlignCenter);
    no_match_->hide();

    connect(grid_, &CardGrid::chosen, this, &Gallery::chosen);
    connect(grid_, &CardGrid::current_changed, this, &Gallery::current_game_changed);
    connect(grid_, &CardGrid::left_upwards, search_, qOverload<>(&QWidget::setFocus));
    const auto show_group = [this] {
        const QSignalBlocker quiet(search_);
        search_->clear();
        filter();
    };
    // Arrow keys check a chip without a click, and a click on the checked one ends a search.
    connect(chips_, &QButtonGroup::idToggled, this, show_group);
    connect(chips_, &QButtonGroup::idClicked, this, show_group);
    connect(search_, &QLineEdit::textChanged, this, [this] {
        const QSignalBlocker quiet(chips_);
        chips_->button(all_chip)->setChecked(true);
        filter();
    });
}

void Gallery::build_header() {
    search_->setObjectName("search");
    search_->setAccessibleName(translated(say("Search the games")));
    search_->setPlaceholderText(translated(say("Type to search")));
    search_->addAction(icon_named("search"), QLineEdit::LeadingPosition)->setEnabled(false);
    search_->setMaxLength(60);
    search_->setMaximumWidth(280);
    search_->installEventFilter(this);

    auto* top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(make_label("title", "Parlour"));
    greeting_->setContentsMargins(0, 10, 0, 0);  // On the title's baseline.
    top->addWidget(greeting_);
    top->addStretch();
    top->addWidget(search_, 1);
    auto* header = new QVBoxLayout;
    header->setSpacing(8);
    header->addLayout(top);
    header->addLayout(make_chips());
    header_ = header;
    static_cast<QBoxLayout*>(layout())->addLayout(header);
}

QLayout* Gallery::make_chips() {
    auto* row = new FlowLayout;
    const auto add = [&](int id, const Message& name) {
        QPushButton* chip = make_button("chip", translated(name));
        chip->setCheckable(true);
        // Together they are one stop for Tab, and a click leaves the keys with the cards.
        chip->setFocusPolicy(Qt::NoFocus);
        connect(chip, &QPushButton::toggled, chip,
                [chip](bool on) { chip->setFocusPolicy(on ? Qt::TabFocus : Qt::NoFocus); });
        chip->setChecked(id == all_chip);
        chips_->addButton(chip, id);
        row->addWidget(chip);
    };
    add(all_chip, say("All##games"));
    for (const Group group : groups) add(static_cast<int>(group), group_name(group));
    add(unfinished_chip, say("Unfinished##games"));
    chips_->button(unfinished_chip)->hide();
    return row;
}

const Game& Gallery::current_game() const {
    return grid_->current().game();
}

QSize Gallery::sizeHint() const {
    constexpr int header_height = 96;
    return grid_->sizeHint() + QSize(0, header_height);
}

void Gallery::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int narrowest_with_greeting = 720;
    const int margin = CardGrid::margin_within(width());
    header_->setContentsMargins(margin, 4, margin, 10);
    greeting_->setVisible(width() >= narrowest_with_greeting);
}

bool Gallery::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) focus_cards();
    if (event->type() == QEvent::Paint && !std::exchange(looked_, true))
        QMetaObject::invokeMethod(this, &Gallery::look_for_unfinished, Qt::QueuedConnection);
    if (event->type() == QEvent::Hide && !event->spontaneous()) {
        looking_.request_stop();
        looked_ = false;
    }
    if (event->type() == QEvent::Show && !event->spontaneous()) show_all();
    return QWidget::event(event);
}

// Which games are on show

bool Gallery::in_chosen_group(const Game& game) const {
    const int chip = chips_->checkedId();
    if (chip == unfinished_chip) return grid_->card_of(game).unfinished();
    return chip == all_chip || chip == static_cast<int>(group_of(game.model));
}

void Gallery::filter() {
    Games games;
    for (const Game& game : catalog()) {
        if (in_chosen_group(game)) games.push_back(&game);
    }
    const bool cards_had_focus = grid_->current().hasFocus();
    grid_->show_games(search_games(games, search_->text()));
    grid_->setVisible(!grid_->empty());
    no_match_->setVisible(grid_->empty());
    grid_->set_lit(search_->hasFocus() && !search_->text().isEmpty());
    if (cards_had_focus) focus_cards();
}

/// Ends a search, and leaves the list of unfinished games, which goes out of date.
void Gallery::show_all() {
    if (search_->text().isEmpty() && chips_->checkedId() != unfinished_chip) return;
    GameCard& current = grid_->current();
    chips_->button(all_chip)->click();
    current.setFocus();
    grid_->ensureWidgetVisible(&current);
}

void Gallery::look_for_unfinished() {
    if (!autosaves_ || !isVisible()) return;
    looking_ = std::jthread([this, autosaves = *autosaves_](const std::stop_token& stop) {
        for (const Game& game : catalog()) {
            if (stop.stop_requested()) return;
            const bool unfinished = autosaves.is_unfinished(game.model);
            QMetaObject::invokeMethod(
                this, [this, &game, unfinished] { mark(game, unfinished); }, Qt::QueuedConnection);
        }
    });
}

void Gallery::mark(const Game& game, bool unfinished) {
    GameCard& card = grid_->card_of(game);
    if (card.unfinished() == unfinished) return;
    card.set_unfinished(unfinished);
    chips_->button(unfinished_chip)
        ->setVisible(std::ranges::any_of(
            catalog(), [this](const Game& any) { return grid_->card_of(any).unfinished(); }));
    if (chips_->checkedId() == unfinished_chip) filter();
}

// The keyboard

void Gallery::focus_cards() {
    QWidget& holder = grid_->empty() ? static_cast<QWidget&>(*search_) : grid_->current();
    holder.setFocus();
    retell_focus(holder);
}

/// What the cards and the chips have no use for.
void Gallery::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) return show_all();
    if (event->matches(QKeySequence::Find)) return search_->setFocus(Qt::ShortcutFocusReason);
    const bool erases = event->key() == Qt::Key_Backspace;
    if (search_->hasFocus() || !(erases || is_typing(*event))) return QWidget::keyPressEvent(event);
    search_->setFocus();
    search_->end(false);
    erases ? search_->backspace() : search_->insert(event->text());
}

bool Gallery::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) grid_->set_lit(false);
    return event->type() == QEvent::KeyPress &&
           handle_search_key(static_cast<QKeyEvent*>(event)->key());
}

bool Gallery::handle_search_key(int key) {
    const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (enters && !search_->text().isEmpty()) {
        if (!grid_->empty()) emit chosen(current_game());
        return true;
    }
    if (key == Qt::Key_Escape) show_all();
    if (!enters && key != Qt::Key_Down && key != Qt::Key_Escape) return false;
    focus_cards();
    return true;
}

}  // namespace parlour::desktop
