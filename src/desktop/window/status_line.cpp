#include "desktop/window/status_line.h"

#include "desktop/access/announcer.h"
#include "desktop/look/widgets.h"

namespace parlour::desktop {
namespace {

/// Asks for one line, and wraps only in a window that is too narrow for that.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const char* role) {
        constexpr int most_lines = 4;
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMaximumHeight((most_lines + 1) * fontMetrics().lineSpacing());
        set_role(this, role);
    }

    [[nodiscard]] QSize sizeHint() const override {
        const int height = QLabel::minimumSizeHint().height();
        const QMargins padding = contentsMargins();
        const int letters = fontMetrics().horizontalAdvance(text() + "xx");
        return {padding.left() + letters + padding.right(), height};
    }
};

}  // namespace

StatusLine::StatusLine()
    : status_(new LineLabel("strong")),
      remark_(new LineLabel("plain")),
      warning_(new LineLabel("warning")) {
    setSizeGripEnabled(false);
    status_->setObjectName("status");
    remark_->setObjectName("remark");
    warning_->setObjectName("warning");
    // Long text must never widen the window.
    status_->setMinimumWidth(1);
    addWidget(status_);
    for (QLabel* label : {remark_, warning_}) {
        label->setMinimumWidth(220);
        addWidget(label, 1);
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &StatusLine::clear_remark);
    clear_remark();
}

void StatusLine::set_status(const QString& status) {
    status_->setText(status);
}

void StatusLine::remark(const QString& text) {
    show_for_a_while(remark_, text);
}

void StatusLine::warn(const QString& text) {
    show_for_a_while(warning_, text);
}

void StatusLine::clear_remark() {
    for (QLabel* label : {remark_, warning_}) {
        label->clear();
        label->hide();
    }
}

void StatusLine::show_for_a_while(QLabel* label, const QString& text) {
    constexpr int ms_to_notice = 2500;
    constexpr int ms_a_letter = 50;
    clear_remark();
    label->setText(text);
    label->setToolTip("<p>" + text.toHtmlEscaped() + "</p>");
    label->show();
    announce(*this, text);
    timer_.start(ms_to_notice + ms_a_letter * static_cast<int>(text.size()));
}

}  // namespace parlour::desktop
