#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/random.h"

namespace parlour::fuzz {

/// Changes text by whole numbers, words, fields and lines. Most changes of single bytes end at the
/// first check of syntax; these reach what lies behind it.
class Mutator {
public:
    /// The dictionary is the words of the seeds, and the phrases.
    Mutator(const std::vector<std::string>& seeds, const std::vector<std::string_view>& phrases);

    /// As libFuzzer's `-dict` reads it.
    [[nodiscard]] std::string dictionary_file() const;

    /// `other` is another input to take pieces from.
    void mutate(std::string& text, std::string_view other, Random& random) const;

private:
    std::vector<std::string> dictionary_;
};

}  // namespace parlour::fuzz
