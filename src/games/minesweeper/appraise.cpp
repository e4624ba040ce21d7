#include "games/minesweeper/appraise.h"

#include "games/minesweeper/rules.h"
#include "games/minesweeper/solver/odds.h"
#include "table/appraisal.h"

namespace parlour::minesweeper {
namespace {

/// Each covered cell's chance of a mine, by what the player could see.
class Dangers {
public:
    Dangers(const Sight& sight, Thinking& thinking) : sight_(sight), risks_(sight.size()) {
        if (sight.count(Cover::open) > 0) work_out(thinking);
        const auto appeal = [this](Cell cell) {
            return std::tuple(sight_.tiles[cell].cover == Cover::open, risks_[cell],
                              sight_.tiles[cell].cover == Cover::flagged, sight_.remoteness(cell));
        };
        for (const Cell cell : sight.size()) {
            if (appeal(cell) < appeal(safest_)) safest_ = cell;
        }
    }

    [[nodiscard]] double least_risk() const { return risks_[safest_]; }
    [[nodiscard]] std::string best() const { return move_name(sight_.step_to_uncover(safest_)); }

    [[nodiscard]] Weighing weigh(Move move) const {
        const std::optional<Cell> cell = riskiest_uncovered_by(move);
        if (!cell) return {.judged = false};
        const double risk = risks_[*cell];
        if (risk == 0) return {.exact = true};
        // Without the odds, it is not known that the cell was in any danger.
        const double needless = std::max(risk - least_risk(), 0.0);
        return {.loss = exact_ || risk == 1 ? needless : 0,
                .exact = exact_,
                .remark = remark_on(*cell)};
    }

private:
    void work_out(Thinking& thinking) {
        Logic logic(sight_);
        logic.exhaust(Depth::pairs);
        const auto odds = exact_odds(logic, thinking);
        exact_ = odds.has_value();
        risks_ = odds ? odds->risks : rough_risks(logic);
        for (const Cell cell : sight_.size()) {
            if (logic.verdict(cell) != Verdict::unknown) {
                risks_[cell] = logic.verdict(cell) == Verdict::mine ? 1 : 0;
            } else if (!exact_) {
                risks_[cell] = std::clamp(risks_[cell], 0.01, 0.99);
            }
        }
    }

    [[nodiscard]] std::optional<Cell> riskiest_uncovered_by(Move move) const {
        if (move.kind == Move::Kind::uncover) return move.cell;
        const Neighbours opened = sight_.around(move.cell, Cover::covered);
        if (move.kind == Move::Kind::flag || opened.empty()) return std::nullopt;
        return *std::ranges::max_element(opened, {}, [this](Cell cell) { return risks_[cell]; });
    }

    [[nodiscard]] Message remark_on(Cell cell) const {
        const std::string name = cell_name(cell);
        const std::string safest = cell_name(safest_);
        if (least_risk() == 0) {
            if (risks_[cell] == 1) {
                return say("no guess was needed: {0} was sure to be a mine, and {1} to be safe",
                           name, safest);
            }
            return say("no guess was needed: {0} was sure to be safe", safest);
        }
        if (risks_[cell] == 1 && exact_) {
            return say("a guess was needed, but {0} was sure to be a mine", name);
        }
        if (!exact_) return say("the numbers are too tangled to tell whether a guess was needed");
        if (percent(risks_[cell]) == percent(least_risk())) {
            return say("a forced guess: no cell was sure to be safe, and {0} had a risk of {1}%",
                       name, percent(risks_[cell]));
        }
        return say("a forced guess, though {0} had a risk of {1}%, and {2} of only {3}%", name,
                   percent(risks_[cell]), safest, percent(least_risk()));
    }

    Sight sight_;
    Risks risks_;
    bool exact_ = true;
    Cell safest_;
};

}  // namespace

Appraisal appraise(const Observation& seen, Thinking& thinking) {
    const auto dangers = std::make_shared<const Dangers>(seen.as<Sight>(), thinking);
    return {.chances = 1 - dangers->least_risk(),
            .action = dangers->best(),
            .weigh = [dangers](std::string_view action, Thinking& /*more*/) {
                return dangers->weigh(Field::parse(action));
            }};
}

}  // namespace parlour::minesweeper
