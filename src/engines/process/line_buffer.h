#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlour::engines {

/// Turns bytes, as they arrive, into lines that end in LF, CR or CRLF.
class LineBuffer {
public:
    void add(std::string_view bytes) {
        text_.erase(0, start_);
        searched_ -= start_;
        start_ = 0;
        text_ += bytes;
    }

    /// The next whole line, without its end.
    [[nodiscard]] std::optional<std::string> take() {
        if (after_cr_ && start_ < text_.size()) {
            if (text_[start_] == '\n') searched_ = ++start_;
            after_cr_ = false;
        }
        const auto end = text_.find_first_of("\r\n", searched_);
        if (end == std::string::npos) {
            searched_ = text_.size();
            return std::nullopt;
        }
        std::string line = text_.substr(start_, end - start_);
        after_cr_ = text_[end] == '\r';
        searched_ = start_ = end + 1;
        return line;
    }

    [[nodiscard]] std::size_t size() const { return text_.size() - start_; }

private:
    std::string text_;
    std::size_t start_ = 0;
    std::size_t searched_ = 0;  // No line ends between the start and here.
    bool after_cr_ = false;
};

}  // namespace parlour::engines
