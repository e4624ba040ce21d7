#include "desktop/editor/editor_tools.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QSpinBox>

#include "desktop/editor/brush_button.h"
#include "desktop/editor/editor_board.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "scene/marks.h"

namespace parlour::desktop {
namespace {

constexpr int gap = 6;

}  // namespace

EditorTools::EditorTools(EditorPresenter& editor, scene::Preferences preferences)
    : editor_(editor),
      brushes_(new QButtonGroup(this)),
      brush_grid_(new QGridLayout),
      mover_(new QComboBox) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(brush_grid_);
    // The width decides how many brushes lie in a row, and not the other way round.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    brush_grid_->setSpacing(gap);
    brush_grid_->setAlignment(Qt::AlignLeft);
    const scene::GameView& view = editor.game().view;
    add_brushes(view, preferences);

    const std::vector<scene::SeatCard> seats = view.draw(editor.seen(), {preferences}).seats;
    const Players players = editor.setup().players;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        mover_->addItem(
            translated(say("{0} ({1})", seats[seat].role, display_name(players, seat))));
    }
    mover_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* fields = new QWidget;
    column->addWidget(fields);
    QFormLayout* form = make_form(fields);
    form->addRow(translated(say("To move")), mover_);
    connect(mover_, &QComboBox::activated, &editor, &EditorPresenter::give_turn_to);

    auto* numbers = new QWidget;
    column->addWidget(numbers);
    numbers->setHidden(editor.kit().counts.empty());
    form = make_form(numbers);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const EditKit::Count& count : editor.kit().counts) {
        QSpinBox* field = counts_.emplace_back(new QSpinBox);
        field->setObjectName(QString::fromStdString(count.word));
        field->setRange(count.least, count.most);
        field->setKeyboardTracking(false);
        form->addRow(count.seat
                         ? translated(say("{0}: {1}", seats.at(*count.seat).role, count.label))
                         : sentence(count.label),
                     field);
        connect(field, &QSpinBox::valueChanged, &editor,
                [&editor, count](int value) { editor.set_count(count, value); });
    }
}

void EditorTools::add_brushes(const scene::GameView& view, scene::Preferences preferences) {
    const scene::Context context{preferences};
    int index = 0;
    for (const EditKit::Brush& brush : editor_.kit().brushes) {
        const Observation sample = editor_.sample_of(brush.piece);
        const scene::Scene scene = view.draw(sample, context);
        const auto place = scene::place_named(view.places(sample, context), editor_.kit().sample);
        const Message name = name_of(brush, scene);
        auto* button = new BrushButton(translated(name), scene, place.value());
        button->setToolTip(translated(say("{0} (key {1})", name, index + 1)));
        brushes_->addButton(button, index);
        brush_grid_->addWidget(button, 0, index++);
    }
    choose_brush(0);
}

char EditorTools::piece() const {
    return editor_.kit().brushes.at(brushes_->checkedId()).piece;
}

void EditorTools::choose_brush(int index) {
    if (QAbstractButton* button = brushes_->button(index)) button->setChecked(true);
}

void EditorTools::refresh() {
    mover_->setCurrentIndex(editor_.mover());
    for (std::size_t index = 0; index < counts_.size(); ++index) {
        const QSignalBlocker quiet(counts_[index]);
        counts_[index]->setValue(editor_.kit().counts.at(index).value);
    }
}

void EditorTools::resizeEvent(QResizeEvent* /*event*/) {
    const int columns = std::max(1, (width() + gap) / (BrushButton::button_size.width() + gap));
    if (std::exchange(columns_, columns) == columns) return;
    for (QAbstractButton* button : brushes_->buttons()) {
        const int index = brushes_->id(button);
        brush_grid_->removeWidget(button);
        brush_grid_->addWidget(button, index / columns, index % columns);
    }
}

}  // namespace parlour::desktop
