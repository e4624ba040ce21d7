#include "formats/line_of_play.h"

#include <array>

#include "core/text.h"
#include "formats/collection.h"
#include "table/history.h"

namespace parlour {
namespace {

constexpr std::array<std::pair<Step::Kind, std::string_view>, 5> ending_words{
    {{Step::Kind::resignation, "resign"},
     {Step::Kind::timeout, "timeout"},
     {Step::Kind::forfeit, "forfeit"},
     {Step::Kind::agreed_draw, "agreed-draw"},
     {Step::Kind::length_cap, "length-cap"}}};

}  // namespace

LineBuilder::LineBuilder(Record record)
    : record_(std::move(record)), now_(History(record_).now()) {}

const Step& LineBuilder::add(Step step) {
    const int number = now_.action_count() + 1;
    const std::string word = word_of(step);
    try {
        step = take_recorded(now_, std::move(step));
    } catch (const Error& error) {
        throw Error(say("move {0}, {1}: {2}", number, quote(word), error.message()));
    }
    record_.tip = record_.current = record_.tree.add(record_.current, std::move(step));
    return record_.tree.step(record_.current);
}

Step take_recorded(Standing& standing, Step step) {
    if (step.deal.empty() || step.kind != Step::Kind::action) return standing.take(std::move(step));
    const auto before = standing.state().clone();
    standing.retake(step);
    // The record gets only what the rules have read: no odd spelling, and no deal that is unused.
    State::Applied applied = before->apply(step.seat, step.text, step.deal);
    step.text = std::move(applied.action);
    step.deal = std::move(applied.deal);
    return step;
}

std::vector<const Step*> steps_played(const Record& record) {
    std::vector<const Step*> steps;
    for (const NodeId node : record.tree.path_to(record.current)) {
        const Step& step = record.tree.step(node);
        if (step.kind != Step::Kind::edit || !step.text.empty()) steps.push_back(&step);
    }
    check_line_length(steps.size());
    return steps;
}

void check_line_length(std::size_t moves) {
    if (moves > longest_line) {
        throw Error(say("a line of play has more than {0} moves", longest_line));
    }
}

std::string word_of(const Step& step) {
    for (const auto& [kind, word] : ending_words) {
        if (step.kind == kind) return std::string(word);
    }
    return step.text;
}

Step step_of_word(Seat seat, std::string_view word) {
    for (const auto& [kind, known] : ending_words) {
        if (word == known) return {.kind = kind, .seat = seat};
    }
    return {.seat = seat, .text = std::string(word)};
}

}  // namespace parlour
