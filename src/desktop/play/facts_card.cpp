#include "desktop/play/facts_card.h"

#include <QGridLayout>

#include "desktop/look/widgets.h"
#include "desktop/look/words.h"

namespace parlour::desktop {

FactsCard::FactsCard() : grid_(new QGridLayout(this)) {
    set_role(this, "card");
    grid_->setContentsMargins(14, 10, 14, 10);
}

void FactsCard::set(std::vector<scene::Fact> facts) {
    while (rows_.size() < facts.size()) {
        const int row = static_cast<int>(rows_.size());
        rows_.push_back({make_label("quiet"), make_label("heading")});
        grid_->addWidget(rows_.back().label, row, 0);
        grid_->addWidget(rows_.back().value, row, 1, Qt::AlignRight);
    }
    setVisible(!facts.empty());
    last_value_ = facts.empty() ? nullptr : rows_[facts.size() - 1].value;
    facts.resize(rows_.size());
    for (std::size_t row = 0; row < facts.size(); ++row) {
        rows_[row].label->setText(translated(facts[row].label));
        rows_[row].value->setText(translated(facts[row].value));
        rows_[row].label->setVisible(!facts[row].label.empty());
        rows_[row].value->setVisible(!facts[row].label.empty());
    }
}

void FactsCard::set_last_value(const Message& value) {
    if (last_value_) last_value_->setText(translated(value));
}

}  // namespace parlour::desktop
