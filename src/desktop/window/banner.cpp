#include "desktop/window/banner.h"

#include <QHBoxLayout>

#include "desktop/access/announcer.h"
#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

Banner::Banner() : text_(make_paragraph("plain")) {
    set_role(this, "banner");
    text_->setObjectName("news");
    text_->setMinimumWidth(1);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    QPushButton* dismiss = make_button("plain", translated(say("Dismiss")));
    dismiss->setFocusPolicy(Qt::TabFocus);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        lines_.clear();
        text_->clear();
        hide();
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 16, 8);
    row->addWidget(text_, 1);
    row->addWidget(dismiss);
    hide();
}

void Banner::tell(const QString& news) {
    lines_.removeAll(news);
    lines_ << news;
    announce(*this, news);
    text_->setText(lines_.join('\n'));
    show();
}

}  // namespace parlour::desktop
