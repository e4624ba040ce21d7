#include "desktop/study/study_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QShortcut>

#include "desktop/look/words.h"
#include "desktop/study/study_board.h"
#include "desktop/study/study_marks.h"
#include "desktop/study/study_panel.h"
#include "desktop/study/transport.h"
#include "store/user_data.h"
#include "table/commentary.h"
#include "table/second_try.h"

namespace parlour::desktop {
namespace {

constexpr int margin = 8;
constexpr int narrowest_beside = 700;

}  // namespace

StudyPage::StudyPage(Stage& stage, Record record)
    : study_(std::move(record)),
      board_(new StudyBoard(study_, stage.user_data().settings().preferences)),
      panel_(new StudyPanel(study_)),
      layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    auto* transport = new Transport(study_);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(margin, 0, margin, margin);
    controls->addWidget(transport);
    auto* column = new QVBoxLayout;
    column->addWidget(board_, 1);
    column->addLayout(controls);
    layout_->setContentsMargins(margin, 0, margin, margin);
    layout_->setSpacing(0);
    layout_->addLayout(column, 1);
    layout_->addWidget(panel_);
    // Not the layout's own minimum, or the window could never become narrow enough to change it.
    setMinimumSize(460, 480);
    setFocusProxy(transport);
    bind_keys();

    const auto refuse = [&stage](const Message& reason) {
        stage.play_sound(scene::Sound::refusal);
        stage.warn(reason);
    };
    connect(&study_, &StudyPresenter::refused, this, refuse);
    connect(board_, &StudyBoard::refused, this, refuse);
    connect(&study_, &StudyPresenter::changed, this, &StudyPage::refresh);
    connect(&board_->timeline(), &Timeline::heard, this,
            [&stage](scene::Sound sound) { stage.play_sound(sound); });
    connect(&board_->timeline(), &Timeline::scene_changed, this,
            [this] { panel_->show_scene(board_->timeline().scene()); });
    connect(panel_, &StudyPanel::done, this, &Page::done);
    connect(panel_, &StudyPanel::try_again, this, [this, &stage](int position) {
        study_.set_playing(false);
        stage.play(second_try(study_.replay(), position));
    });
    study_.start();
}

/// The widgets read the presenter, so they go first.
StudyPage::~StudyPage() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QString StudyPage::title() const {
    return translated(say("{0}: replay", study_.game().model.name));
}

QString StudyPage::status() const {
    const Replay& replay = study_.replay();
    if (!replay.now().over()) return translated(study_.place_text());
    const Message result = status_text(replay.observe(), study_.players(), game()->pace);
    return translated(say("{0} · {1}", study_.place_text(), result));
}

/// Shortcuts, so that they work whichever button has the focus.
void StudyPage::bind_keys() {
    const auto bind = [this](Qt::Key key, auto action) {
        connect(new QShortcut(key, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
                &QShortcut::activated, this, action);
    };
    bind(Qt::Key_Left, [this] { study_.step(-1); });
    bind(Qt::Key_Right, [this] { study_.step(1); });
    bind(Qt::Key_Home, [this] { study_.seek(0); });
    bind(Qt::Key_End, [this] { study_.seek(study_.replay().length()); });
    bind(Qt::Key_Up, [this] { study_.turn(-1); });
    bind(Qt::Key_Down, [this] { study_.turn(1); });
}

void StudyPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) return Page::keyPressEvent(event);
    if (!event->isAutoRepeat()) study_.set_playing(!study_.playing());
}

void StudyPage::refresh() {
    board_->set_marks(study_marks(study_, board_->context()));
    if (const QString now = status(); std::exchange(told_status_, now) != now) emit changed();
}

void StudyPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool below = width() < narrowest_beside || width() < height();
    layout_->setDirection(below ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    panel_->set_below(below);
}

void StudyPage::hideEvent(QHideEvent* /*event*/) {
    study_.set_playing(false);
}

}  // namespace parlour::desktop
