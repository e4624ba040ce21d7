#pragma once

#include "core/option_schema.h"

namespace parlour {

/// How the number of foes or mines on a square board goes with its size.
struct Crowd {
    int fewest = 1;
    int cells_each = 1;     ///< On the most crowded board.
    int usual_spacing = 1;  ///< The usual number is the size over this, to the nearest.

    [[nodiscard]] constexpr int most_on(int size) const { return size * size / cells_each; }
    [[nodiscard]] constexpr int usual_on(int size) const {
        return (size + usual_spacing / 2) / usual_spacing;
    }
};

/// The option `size`, and then the one that counts the crowd.
template <Crowd Counted>
[[nodiscard]] std::vector<OptionSpec> crowd_options(const NumberOption& size, std::string_view name,
                                                    const Message& label) {
    const auto most = [](const Options& earlier) {
        return std::optional(Counted.most_on(earlier.integer("size")));
    };
    const auto usual = [](const Options& earlier) {
        return std::optional(Counted.usual_on(earlier.integer("size")));
    };
    return {{"size", say("Size"), size},
            {name, label,
             NumberOption{.min = Counted.fewest,
                          .max = Counted.most_on(size.max),
                          .usual = Counted.usual_on(size.usual),
                          .max_given = most,
                          .usual_given = usual}}};
}

}  // namespace parlour
