#include "desktop/look/widgets.h"

namespace parlour::desktop {

QLabel* make_label(const char* role, const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    set_role(label, role);
    return label;
}

QLabel* make_paragraph(const char* role, const QString& text) {
    QLabel* label = make_label(role, text);
    label->setWordWrap(true);
    return label;
}

QPushButton* make_button(const char* role, const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    set_role(button, role);
    return button;
}

QFormLayout* make_form(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(18);
    form->setVerticalSpacing(8);
    return form;
}

void set_role(QWidget* widget, const char* role) {
    widget->setProperty("role", QString(role));
}

}  // namespace parlour::desktop
