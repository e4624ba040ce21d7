#include "desktop/study/study_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QSlider>

#include "desktop/access/announcer.h"
#include "desktop/board/board_and_panel.h"
#include "desktop/language/renewal.h"
#include "desktop/look/words.h"
#include "desktop/study/chances_graph.h"
#include "desktop/study/review_progress.h"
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

}  // namespace

StudyPage::StudyPage(Stage& stage, Record record)
    : study_(std::move(record)),
      board_(new StudyBoard(study_, stage.user_data().settings().preferences)),
      graph_(new ChancesGraph(study_)),
      panel_(new StudyPanel(study_)) {
    auto* transport = new Transport(study_);
    auto* controls = new QVBoxLayout;
    controls->setContentsMargins(margin, 0, margin, margin);
    controls->setSpacing(6);
    controls->addWidget(graph_);
    controls->addWidget(transport);
    transport->layout()->addWidget(new ReviewProgress(study_));
    auto* column = new QVBoxLayout;
    column->addWidget(board_, 1);
    column->addLayout(controls);
    new BoardAndPanel(*this, *board_, column, *panel_, [this](bool below) {
        panel_->set_below(below);
        graph_->setFixedHeight(std::clamp(height() / (below ? 11 : 8), 52, 110));
    });
    graph_->setHidden(!study_.analysis().can_review() || study_.players().size() < 2);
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
    connect(&board_->timeline(), &Timeline::scene_changed, this, &StudyPage::show_scene);
    connect(panel_, &StudyPanel::done, this, &Page::done);
    connect(panel_, &StudyPanel::try_again, this, [this, &stage](int position) {
        study_.set_playing(false);
        stage.play(second_try(study_.replay(), position));
    });
    on_language_change(this, [this] {
        show_scene();
        emit study_.changed();
    });
    study_.start();
}

/// The widgets read the presenter, so they go first.
StudyPage::~StudyPage() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QString StudyPage::title() const {
    const Message& name = study_.game().model.name;
    return translated(study_.analysis().can_review() ? say("{0}: review", name)
                                                     : say("{0}: replay", name));
}

QString StudyPage::status() const {
    const Replay& replay = study_.replay();
    Message status = study_.place_text();
    if (replay.now().over()) {
        status = say("{0} · {1}", status, status_text(replay.observe(), study_.players(), *game()));
    } else if (study_.analysis().phase() == Analysis::Phase::running) {
        const int percent = static_cast<int>(100 * study_.analysis().review().progress);
        status = say("{0} · reviewing, {1}%", status, percent);
    }
    return translated(status);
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
    bind(Qt::Key_L, [this] { study_.toggle_line(); });
}

void StudyPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space) return Page::keyPressEvent(event);
    if (!event->isAutoRepeat()) study_.set_playing(!study_.playing());
}

void StudyPage::show_scene() {
    const scene::Scene& scene = board_->timeline().scene();
    std::vector<scene::Sprite> pieces;
    pieces.reserve(scene.seats.size());
    for (const scene::SeatCard& seat : scene.seats) pieces.push_back(seat.piece);
    panel_->show_scene(scene, pieces);
    graph_->set_pieces(std::move(pieces));
}

void StudyPage::refresh() {
    board_->set_marks(study_marks(study_, board_->context()));
    if (const QString now = status(); std::exchange(told_status_, now) != now) emit changed();
}

/// With a focus proxy instead, Tab would skip the board.
void StudyPage::focusInEvent(QFocusEvent* /*event*/) {
    auto* slider = findChild<QSlider*>();
    slider->setFocus();
    retell_focus(*slider);
}

void StudyPage::hideEvent(QHideEvent* /*event*/) {
    study_.set_playing(false);
}

}  // namespace parlour::desktop
