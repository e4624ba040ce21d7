#pragma once

#include "core/random.h"
#include "games/four_in_a_row/solver/pairing.h"
#include "games/four_in_a_row/solver/survey.h"

namespace parlour::four_in_a_row {

/// Where each safe move of a position leads, for the seat that makes it. `Lanes` columns are worked
/// out at once.
template <class Bits, int Lanes>
class Prospects {
    using Bounds = search::Bounds;
    using Key = search::Key;

public:
    Prospects(const BitRack<Bits>& rack, const BitPosition<Bits>& position)
        : rack_(rack), before_(position) {
        const Bits safe = rack.safe_moves(position.filled, position.their_threats);
        for (Column first = 0; first < rack.size().width; first += Lanes) {
            if (Lanes > 1 || (safe & rack.column(first)) != 0) work_out(first, safe);
        }
        for (Column column = 0; column < rack.size().width; ++column) {
            columns_ |= ((safe & rack.column(column)) != 0 ? 1U : 0U) << column;
        }
    }

    void survey(const search::ProofTable& table, Score goal, Survey<Bits>& found) const {
        std::array<Key, BitRack<Bits>::most_columns> keys;
        unsigned unsettled = 0;
        for (unsigned rest = columns_; rest != 0; rest &= rest - 1) {
            const Column column = std::countr_zero(rest);
            if (note(bounds(column), goal, column, found)) {
                if (found.best.score >= goal) return;
                continue;
            }
            unsettled |= 1U << column;
            keys[column] = key(column);
            table.prefetch(keys[column]);
        }
        for (; unsettled != 0 && found.best.score < goal; unsettled &= unsettled - 1) {
            const Column column = std::countr_zero(unsettled);
            if (note(table.find(keys[column]), goal, column, found)) continue;
            found.open.push_back({after(column), keys[column], column, rating(column)});
        }
    }

private:
    using Row = std::array<Bits, BitRack<Bits>::most_columns>;

    /// Later, a position and its mirror image hardly ever arise in one search.
    static constexpr int most_discs_to_mirror = 12;

    // A move's rating, for the order of search.
    static constexpr int per_threat = 40;
    static constexpr int per_timely_threat = 24;
    static constexpr int per_line = 6;
    static constexpr int for_forcing = 48;
    static constexpr int for_upper_row = 16;
    static constexpr int per_reply = -6;
    static constexpr int per_escape = -4;

    [[nodiscard]] static bool note(Bounds bounds, Score goal, Column column, Survey<Bits>& found) {
        if (!bounds.settle(goal)) return false;
        if (bounds.towards(goal) > found.best.score) found.best = {bounds.towards(goal), column};
        return true;
    }

    void work_out(Column first, Bits safe) {
        for (int lane = 0; lane < Lanes; ++lane) {
            const Column column = first + lane;
            const Bits move = safe & rack_.column(column);
            const Bits discs = before_.own | move;
            const Bits empty = rack_.cells() & ~(before_.filled | move);
            moves_[column] = move;
            threats_[column] = rack_.threats(discs) & empty;

            const BitPosition<Bits> next = after(column);
            replies_[column] = rack_.safe_moves(next.filled, next.their_threats);
            const auto pairing = Pairing<Bits>::of(rack_, next);
            escapes_[column] = pairing.escapes;
            fours_[column] = pairing.fours;
            stops_[column] = pairing.stops;
            beyond_[column] = pairing.beyond;

            // Play never gets past a cell that wins for both seats.
            const Bits open = empty & rack_.up_to(next.own_threats & next.their_threats);
            own_chances_[column] = rack_.on_fours(discs | open);
            their_chances_[column] = rack_.on_fours(next.own | open);
        }
    }

    [[nodiscard]] BitPosition<Bits> after(Column column) const {
        return {.own = before_.own ^ before_.filled,
                .filled = before_.filled | moves_[column],
                .own_threats = before_.their_threats & ~moves_[column],
                .their_threats = threats_[column],
                .empties = before_.empties - 1};
    }

    [[nodiscard]] Bounds bounds(Column column) const {
        const int empties = before_.empties;
        if (replies_[column] == 0) return {score_of_win(empties - 2), score_of_win(empties - 2)};
        const Pairing<Bits> pairing{escapes_[column], fours_[column], stops_[column],
                                    beyond_[column]};
        const Score soonest_loss = their_chances_[column] != 0 ? -score_of_win(empties - 3) : 0;
        return {.least = pairing.holds() ? pairing.least() : soonest_loss,
                .most = own_chances_[column] != 0 ? score_of_win(empties - 4) : 0};
    }

    /// A disc that lies on no line that its seat can still make only takes up room, so positions
    /// that differ in the colours of such discs share a key.
    [[nodiscard]] Key key(Column column) const {
        const BitPosition<Bits> next = after(column);
        const Bits own = ((next.own ^ next.filled) & own_chances_[column]) + next.filled;
        const Bits theirs = next.own & their_chances_[column];
        const Key plain = stir(stir(0, own), theirs);
        if (rack_.size().area() - next.empties > most_discs_to_mirror) return plain;
        return std::min(plain, stir(stir(0, rack_.mirrored(own)), rack_.mirrored(theirs)));
    }
    [[nodiscard]] static Key stir(Key key, NarrowBits cells) { return mix(key + cells); }
    [[nodiscard]] static Key stir(Key key, WideBits cells) {
        return mix(mix(key + static_cast<Key>(cells)) + static_cast<Key>(cells >> 64));
    }

    [[nodiscard]] int rating(Column column) const {
        const BitPosition<Bits> next = after(column);
        const Bits playable = rack_.playable(next.filled);
        const Bits lasting = next.their_threats & ~playable & ~(next.own_threats << 1);
        // When the rack fills up, whoever moves last gets the upper rows.
        const Bits own_rows = next.empties % 2 == 0 ? rack_.upper_rows() : ~rack_.upper_rows();
        return per_threat * count_of(lasting) + per_timely_threat * count_of(lasting & own_rows) +
               per_line * rack_.lines_through(moves_[column]) +
               ((next.their_threats & playable) != 0 ? for_forcing : 0) +
               ((moves_[column] & rack_.upper_rows()) != 0 ? for_upper_row : 0) +
               per_reply * count_of(replies_[column]) + per_escape * count_of(escapes_[column]);
    }

    const BitRack<Bits>& rack_;
    BitPosition<Bits> before_;
    unsigned columns_ = 0;  ///< A bit for each one that is safe.
    Row moves_;
    Row threats_;
    Row replies_;  ///< The safe ones.
    Row escapes_;
    Row fours_;
    Row stops_;
    Row beyond_;
    /// The cells of the lines that each seat can still make.
    Row own_chances_;
    Row their_chances_;
};

}  // namespace parlour::four_in_a_row
