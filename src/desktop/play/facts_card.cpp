#include "desktop/play/facts_card.h"

#include <QGridLayout>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

FactsCard::FactsCard() : grid_(new QGridLayout(this)) {
    set_role(this, "card");
    arrange();
}

void FactsCard::set_across(bool across) {
    if (std::exchange(across_, across) != across) arrange();
}

void FactsCard::arrange() {
    const int above = across_ ? 3 : 10;
    grid_->setContentsMargins(14, above, 14, above);
    grid_->setVerticalSpacing(across_ ? 0 : 6);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const auto [label, value] = rows_[index];
        grid_->removeWidget(label);
        grid_->removeWidget(value);
        if (across_ && shown_ <= 2) {
            grid_->addWidget(label, 0, 2 * index, Qt::AlignRight);
            grid_->addWidget(value, 0, 2 * index + 1, Qt::AlignLeft);
        } else if (across_) {
            grid_->addWidget(label, 0, index, Qt::AlignHCenter);
            grid_->addWidget(value, 1, index, Qt::AlignHCenter);
        } else {
            grid_->addWidget(label, index, 0);
            grid_->addWidget(value, index, 1, Qt::AlignRight);
        }
    }
}

void FactsCard::set(std::vector<scene::Fact> facts) {
    while (rows_.size() < facts.size())
        rows_.push_back({make_label("quiet"), make_label("heading")});
    if (std::exchange(shown_, facts.size()) != facts.size()) arrange();
    setVisible(!facts.empty());
    facts.resize(rows_.size());
    for (std::size_t row = 0; row < facts.size(); ++row) {
        rows_[row].label->setText(translated(facts[row].label));
        rows_[row].value->setText(translated(facts[row].value));
        rows_[row].label->setVisible(!facts[row].label.empty());
        rows_[row].value->setVisible(!facts[row].label.empty());
    }
}

void FactsCard::set_last_value(const Message& value) {
    if (shown_ > 0) rows_[shown_ - 1].value->setText(translated(value));
}

}  // namespace parlour::desktop
