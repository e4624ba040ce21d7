#include "desktop/window/page_stack.h"

namespace parlour::desktop {

void PageStack::show_base(QWidget* base) {
    base_ = base;
    close_pages();
}

void PageStack::open(std::unique_ptr<Page> page) {
    Page* opened = pages_.emplace_back(page.release());
    addWidget(opened);
    connect(opened, &Page::changed, this, &PageStack::changed);
    connect(opened, &Page::done, this, [this, opened] {
        remove(opened);
        show_top();
        if (pages_.empty()) emit uncovered();
    });
    show_top();
}

void PageStack::close_pages() {
    while (top()) remove(top());
    show_top();
}

/// The page may be the caller, so it is deleted later.
void PageStack::remove(Page* page) {
    std::erase(pages_, page);
    disconnect(page, nullptr, this, nullptr);
    removeWidget(page);
    page->hide();
    page->deleteLater();
}

void PageStack::show_top() {
    setCurrentWidget(top() ? top() : base_);
    currentWidget()->setFocus();
    emit changed();
}

}  // namespace parlour::desktop
