#pragma once

#include <memory>
#include <vector>

#include <QStackedWidget>

#include "desktop/window/page.h"

namespace parlour::desktop {

/// Shows the newest open page, or else the base: the game or the gallery.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    /// Closes every page. `base` must have been added.
    void show_base(QWidget* base);
    void open(std::unique_ptr<Page> page);
    void close_pages();

    /// Null when the base is on show.
    [[nodiscard]] Page* top() const { return pages_.empty() ? nullptr : pages_.back(); }

signals:
    void changed();
    /// The last page has closed itself.
    void uncovered();

private:
    void remove(Page* page);
    void show_top();

    QWidget* base_ = nullptr;
    std::vector<Page*> pages_;
};

}  // namespace parlour::desktop
