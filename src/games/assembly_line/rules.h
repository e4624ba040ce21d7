#pragma once

#include <array>
#include <vector>

#include "core/form.h"
#include "core/rules.h"

namespace parlour::assembly_line {

/// What a seat chooses in secret: 1, 2 or 3.
using Pick = int;
inline constexpr std::array picks{1, 2, 3};

struct Product {
    int serial = 0;  ///< In the order of their coming, over both legs.
    int points = 0;  ///< 1 is green, 2 blue and 3 red.
    int cell = 0;

    bool operator==(const Product&) const = default;
};

/// The line at one moment.
struct Line {
    std::vector<Seat> owners;  ///< By cell.
    std::vector<Product> products;
    std::array<int, 3> waiting{};  ///< How many are yet to come, by their points less one.
    std::array<int, 2> scores{};
    int leg = 1;

    [[nodiscard]] int length() const { return static_cast<int>(owners.size()); }
    [[nodiscard]] int waiting_count() const { return waiting[0] + waiting[1] + waiting[2]; }
    /// What the seat would score if the line stopped now.
    [[nodiscard]] int at_stake(Seat seat) const;
    [[nodiscard]] bool spent() const { return products.empty() && waiting_count() == 0; }

    void move_on(int cells);
    void stop();
    void fields(const Form& form, int legs);

    bool operator==(const Line&) const = default;
};

/// All of the game but the order of the products to come.
struct Sight {
    /// Enough to show a habit.
    static constexpr int rounds_remembered = 64;

    Line line;
    int legs = 1;
    int rounds_played = 0;
    std::array<std::vector<Pick>, 2> recent_picks;  ///< By seat, newest first.

    [[nodiscard]] bool ended() const { return line.spent(); }
    [[nodiscard]] TextBoard text_board() const;
    void fields(const Form& form);

    bool operator==(const Sight&) const = default;
};

/// For Start::deal: the owner of each cell in the first leg, as `x` or `o`.
[[nodiscard]] std::string deal_line(const Options& options, Random& random);

/// The game while the seats choose. Sealed keeps each pick until both are in.
class Position {
public:
    using Action = Pick;

    explicit Position(const Start& start);

    [[nodiscard]] SeatSet to_move() const;
    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] Scores scores() const;
    [[nodiscard]] static Pick parse(std::string_view text);
    [[nodiscard]] static std::string notation(Pick pick) { return std::to_string(pick); }
    [[nodiscard]] static Refusal check(Seat /*seat*/, Pick /*pick*/) { return allowed; }
    [[nodiscard]] static auto legal_actions(Seat /*seat*/) { return picks; }
    void resolve(const PerSeat<Pick>& chosen);
    [[nodiscard]] Sight observe(Viewer /*viewer*/) const { return now_; }

    bool operator==(const Position&) const = default;

private:
    void fill_hopper();
    void put_next_product();

    Sight now_;
    Random dice_;
    int products_put_ = 0;
};

}  // namespace parlour::assembly_line
