#include "cli/commands/progress_bar.h"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

namespace parlour::cli {

ProgressBar::ProgressBar(const Console& console, int done, int total)
    : console_(console), done_before_(done), done_(done), total_(total), started_(console.clock()) {
    draw();
}

void ProgressBar::advance(const std::function<std::string()>& remark) {
    constexpr Duration between_drawings{200};
    ++done_;
    const Duration now = console_.clock();
    if (!console_.err_is_terminal || (drawn_at_ && now - *drawn_at_ < between_drawings)) return;
    drawn_at_ = now;
    const Duration left = (now - started_) * (total_ - done_) / (done_ - done_before_);
    remark_ = fmt::format("  {}  {} left", remark(), clock_text(left));
    draw();
}

void ProgressBar::tell(std::string_view news) {
    erase();
    console_.err << news << '\n';
    draw();
}

void ProgressBar::erase() {
    if (console_.err_is_terminal) console_.err << "\r\x1b[K" << std::flush;
}

void ProgressBar::draw() {
    constexpr int width = 20;
    if (!console_.err_is_terminal) return;
    erase();
    const std::string filled(width * done_ / std::max(total_, 1), '#');
    console_.err << fmt::format("[{:.<{}}] {} of {}{}", filled, width, done_, total_, remark_)
                 << std::flush;
}

}  // namespace parlour::cli
