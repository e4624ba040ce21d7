#include "cli/commands/sprt.h"

#include "core/error.h"
#include "core/text.h"

namespace parlour::cli {

void add_sequential_test(Command& command, std::optional<std::string>& bounds) {
    command
        .text("--sprt", bounds,
              "Stop once the first player is shown to be LOWER or UPPER Elo stronger")
        .shown_as("LOWER,UPPER");
}

std::optional<engines::SequentialTest> parse_test(const std::optional<std::string>& text,
                                                  int seats) {
    constexpr int widest = 1000'00;
    if (!text) return std::nullopt;
    if (seats == 1) throw Error(say("--sprt compares players, and a solo game has only one"));
    const auto parts = split(*text, ',');
    const auto lower = parse_hundredths(trimmed(parts.front()));
    const auto upper = parse_hundredths(trimmed(parts.back()));
    if (parts.size() == 2 && lower && upper && -widest <= *lower && *lower < *upper &&
        *upper <= widest) {
        return engines::SequentialTest{*lower / 100.0, *upper / 100.0};
    }
    throw Error(
        say("--sprt takes a lower and a higher Elo difference from -1000 to 1000, such as 0,20, "
            "not {0}",
            quote(*text)));
}

}  // namespace parlour::cli
