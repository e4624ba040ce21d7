#pragma once

#include <vector>

#include <QLayout>

namespace parlour::desktop {

/// A row that wraps like words where it is short of room.
class FlowLayout : public QLayout {
public:
    FlowLayout();
    FlowLayout(const FlowLayout&) = delete;
    FlowLayout& operator=(const FlowLayout&) = delete;
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_.push_back(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    /// As one line.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    void setGeometry(const QRect& area) override;

private:
    /// Each item's place; empty for a hidden one.
    [[nodiscard]] std::vector<QRect> places(int width) const;
    [[nodiscard]] QSize size_within(int width) const;

    std::vector<QLayoutItem*> items_;
};

}  // namespace parlour::desktop
