#pragma once

#include "cli/parser.h"
#include "coach/review/review.h"

namespace parlour::cli {

struct ReviewReport {
    Record record;
    coach::Review review;
};

void declare_review(Command& command);

/// "best", "good", "inaccuracy", "mistake" or "blunder".
[[nodiscard]] const char* word_for(coach::Verdict verdict);
[[nodiscard]] std::string as_text(const ReviewReport& report);
[[nodiscard]] std::string as_json(const ReviewReport& report);

}  // namespace parlour::cli
