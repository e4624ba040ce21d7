#pragma once

#include "games/quixo/tray.h"

namespace parlour::quixo {

/// A position of two players, whichever marks they have.
struct Marks {
    Cubes own = 0;  ///< Those of the seat to move.
    Cubes other = 0;
};

/// Numbers the positions of a small tray in base three, with a digit for each cell.
class Numbering {
public:
    static constexpr int largest_side = 4;
    using Number = std::uint32_t;
    /// A position's own number, and those of its turned and mirrored images.
    using Images = std::array<Number, 8>;

    explicit Numbering(const Tray& tray);

    [[nodiscard]] Number count() const { return count_; }
    [[nodiscard]] Number of(Marks marks) const { return ones(marks.own) + 2 * ones(marks.other); }
    [[nodiscard]] Images images_of(Marks marks) const {
        Images images;
        for (std::size_t image = 0; image < images.size(); ++image) {
            images[image] = ones(marks.own, image) + 2 * ones(marks.other, image);
        }
        return images;
    }

private:
    /// Two rows of Cubes are looked up at once.
    static constexpr int half_bits = 2 * quixo::largest_side;
    static constexpr Cubes half_count = 1U << half_bits;

    /// The number that has a one for each cube.
    [[nodiscard]] Number ones(Cubes cubes, std::size_t image = 0) const {
        return halves_[cubes % half_count][image] + halves_[half_count + cubes / half_count][image];
    }
    void add_digit(Cell cell, std::size_t image, Number digit);

    Number count_ = 1;
    std::vector<Images> halves_;
};

}  // namespace parlour::quixo
