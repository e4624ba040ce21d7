#include "desktop/study/note_card.h"

#include <QBoxLayout>
#include <QTextBrowser>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/study_presenter.h"
#include "table/commentary.h"

namespace parlour::desktop {
namespace {

constexpr int longest_comment = 10'000;

}  // namespace

NoteCard::NoteCard(StudyPresenter& study)
    : study_(study), heading_(make_label("strong")), text_(new QTextBrowser) {
    set_role(this, "card");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    set_role(text_, "bare");
    text_->setObjectName("note");
    text_->setAccessibleName(tr("Notes on the move"));
    text_->setFocusPolicy(Qt::TabFocus);
    text_->document()->setDocumentMargin(0);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text_->setMinimumHeight(fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->addWidget(heading_);
    column->addWidget(text_, 1);
    connect(&study, &StudyPresenter::changed, this, &NoteCard::refresh);
}

void NoteCard::refresh() {
    if (study_.real_time()) return;
    const Replay& replay = study_.replay();
    const int position = replay.position();
    heading_->setText(position == 0
                          ? tr("The start")
                          : translated(say("{0}. {1}", position, replay.move_at(position).text)));
    QStringList parts{QString::fromStdString(replay.comment()).trimmed().left(longest_comment)};
    if (replay.now().over()) {
        parts << sentence(
            status_text(replay.observe(), study_.players(), study_.game().model.pace));
    }
    parts.removeAll(QString());
    const QString text = parts.join("\n\n");
    if (text != text_->toPlainText()) text_->setPlainText(text);
}

}  // namespace parlour::desktop
