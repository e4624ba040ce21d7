#pragma once

#include "cli/console.h"

namespace parlour::cli {

/// One line on standard error that is drawn over itself, if that is a terminal, and gone at the
/// end.
class ProgressBar {
public:
    /// `done` of them were done before.
    ProgressBar(const Console& console, int done, int total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    /// `remark` is asked for only when the bar is drawn, which is a few times a second at most.
    void advance(const std::function<std::string()>& remark);
    /// Writes a line of its own above the bar, terminal or not.
    void tell(std::string_view news);

private:
    void erase();
    void draw();

    const Console& console_;
    int done_before_;
    int done_;
    int total_;
    Duration started_;
    std::optional<Duration> drawn_at_;
    std::string remark_;
};

}  // namespace parlour::cli
