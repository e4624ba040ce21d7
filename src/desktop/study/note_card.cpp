#include "desktop/study/note_card.h"

#include <QBoxLayout>
#include <QTextBrowser>

#include "desktop/access/announcer.h"
#include "desktop/look/theme.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"
#include "desktop/study/arrow_keys.h"
#include "desktop/study/move_note.h"
#include "desktop/study/study_presenter.h"
#include "desktop/study/verdict_look.h"
#include "table/commentary.h"

namespace parlour::desktop {
namespace {

constexpr int longest_comment = 10'000;
constexpr int sign_side = 22;

}  // namespace

class NoteCard::VerdictTag : public QLabel {
public:
    VerdictTag() {
        set_role(this, "strong");
        setContentsMargins(sign_side + 8, 0, 0, 0);
        setMinimumHeight(sign_side + 2);
    }

    void set(const coach::ReviewedMove* move) {
        verdict_ = move ? std::optional(move->verdict) : std::nullopt;
        setText(move ? translated(verdict_name(move->verdict)) : QString());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!verdict_) return;
        QPainter painter(this);
        paint_verdict(painter, QRect(1, (height() - sign_side) / 2, sign_side, sign_side),
                      *verdict_);
        painter.setPen(to_qt(verdict_ink(*verdict_)));
        painter.drawText(contentsRect(), Qt::AlignVCenter, text());
    }

private:
    std::optional<coach::Verdict> verdict_;
};

NoteCard::NoteCard(StudyPresenter& study)
    : study_(study),
      heading_(make_label("strong")),
      verdict_(new VerdictTag),
      text_(new QTextBrowser),
      line_(make_button("small", translated(say("Show the line")))),
      retry_(make_button("small", translated(say("Retry")))) {
    set_role(this, "card");
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    set_role(text_, "bare");
    text_->setObjectName("note");
    text_->setAccessibleName(translated(say("Notes on the move")));
    text_->document()->setDocumentMargin(0);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text_->setMinimumHeight(fontMetrics().lineSpacing());
    keep_arrow_keys(*text_);
    line_->setCheckable(true);
    line_->setToolTip(translated(say("Number the best play on the board (L)")));
    retry_->setToolTip(translated(say("Play on from just before this move")));

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(verdict_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(line_);
    buttons->addWidget(retry_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 10, 8);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(text_, 1);
    column->addLayout(buttons);
    connect(line_, &QPushButton::clicked, &study, &StudyPresenter::toggle_line);
    connect(retry_, &QPushButton::clicked, this,
            [this] { emit retry(study_.place_of_move() - 1); });
    connect(&study, &StudyPresenter::changed, this, &NoteCard::refresh);
}

QString NoteCard::text() const {
    const Replay& replay = study_.replay();
    // While a better line is on show, the board's comment would be that of another move.
    const bool looks_back = study_.place_of_move() != replay.position();
    QStringList parts;
    if (!looks_back)
        parts << QString::fromStdString(replay.comment()).trimmed().left(longest_comment);
    parts << coach_sentences(study_);
    if (replay.now().over()) {
        parts << sentence(status_text(replay.observe(), study_.players(), study_.game().model));
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

void NoteCard::refresh() {
    if (study_.real_time()) return;
    const int place = study_.place_of_move();
    const auto* move = study_.judged_move(place);
    const QString before = heading_->text();
    heading_->setText(
        place == 0 ? translated(say("The start"))
                   : translated(say("Move {0}: {1}", place, study_.replay().move_at(place).text)));
    verdict_->set(move);
    if (const QString words = text(); words != text_->toPlainText()) text_->setPlainText(words);
    if (heading_->text() != before && !study_.playing()) {
        announce(*this, heading_->text());
        announce(*this, text_->toPlainText());
    }
    line_->setVisible(study_.shows_line() || !study_.best_line().empty());
    line_->setChecked(study_.shows_line());
    retry_->setVisible(is_fault(move));
}

}  // namespace parlour::desktop
