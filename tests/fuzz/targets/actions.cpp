// The actions, edits and deals in play of every game. Each line of the text is one of:
//
//     2:d4           an action as a user types it
//     edit x:d4      an edit
//     dealt a1 b2    the deal that a record gives for the next action
//     skip 20        so many random actions, to reach later positions

#include "core/text.h"
#include "formats/game_json.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"
#include "table/edit_kit.h"
#include "table/move_text.h"

namespace parlour::fuzz {
namespace {

constexpr int most_skipped = 60;

class Typist {
public:
    explicit Typist(const Record& start) : history_(start) {}

    /// False if it is refused.
    bool type(std::string_view line) {
        const auto [word, rest] = cut_at(line, ' ');
        if (word == "edit") return take({.kind = Step::Kind::edit, .text = std::string(rest)});
        if (word == "dealt") {
            deal_ = rest;
        } else if (word == "skip") {
            play_at_random(history_, std::min(parse_integer(rest).value_or(0), most_skipped));
        } else if (!line.empty()) {
            return act(line);
        }
        return true;
    }

    [[nodiscard]] const History& history() const { return history_; }

private:
    bool act(std::string_view line) {
        const auto move = unless_refused([&] { return parse_typed_move(line); });
        if (!move) return false;
        const SeatSet movers = history_.now().to_move();
        Step step{.seat = move->seat.value_or(movers.empty() ? 0 : movers.first())};
        if (move->is_resignation()) {
            step.kind = Step::Kind::resignation;
        } else {
            step.text = move->action;
        }
        step.deal = std::exchange(deal_, "");
        return step.deal.empty() ? take(step) : retake(step);
    }

    bool take(const Step& step) {
        Standing before = history_.now();
        const bool taken = succeeds([&] { history_.take(step); });
        if (taken) {
            Step recorded = history_.step(history_.depth() - 1);
            recorded.repeat = 1;  // A tick may have joined a run.
            before.retake(recorded);
        }
        require(before.state().equals(history_.now().state()),
                taken ? "a step replays as it was recorded" : "a refusal changes nothing");
        return taken;
    }

    /// On a copy, since a history makes its own deals.
    bool retake(const Step& step) {
        Standing after = history_.now();
        if (succeeds([&] { after.retake(step); })) {
            check_position(*history_.record().game, after);
            return true;
        }
        require(after.state().equals(history_.now().state()), "a refused deal changes nothing");
        return false;
    }

    History history_;
    std::string deal_;
};

bool probe_actions(const Input& input) {
    const Record& start = start_of(input.subject);
    Typist typist(start);
    const auto refused =
        std::ranges::count_if(input.first_lines(), [&](auto line) { return !typist.type(line); });
    const Standing& now = typist.history().now();
    check_position(*start.game, now);
    if (start.game->edit_kit) std::ignore = start.game->edit_kit(now.observe(spectator));
    // Now and then, for speed.
    if (input.text.size() % 4 == 0) check_saved(typist.history().record());
    return refused == 0;
}

std::string typed_lines(const History& history) {
    std::string text;
    for (int index = 0; index < history.depth(); ++index) {
        const Step& step = history.step(index);
        const std::string line = std::to_string(step.seat + 1) + ':' + action_text(step) + '\n';
        if (!step.deal.empty()) text += "dealt " + step.deal + '\n' + line;
        text += line;
    }
    return text;
}

/// Sets up the position that the game has reached.
std::string edit_line(const History& history) {
    const GameModel& game = *history.record().game;
    const EditKit start = game.edit_kit(Standing(history.record()).observe(spectator));
    const EditKit kit = game.edit_kit(history.now().observe(spectator));
    std::string line = "edit ";
    for (std::size_t index = 0; index < kit.places.size(); ++index) {
        const auto& [name, piece] = kit.places[index];
        if (piece != start.places.at(index).piece) line += EditKit::piece_word(piece, name) + ' ';
    }
    for (const EditKit::Count& count : kit.counts) {
        line += count.word + ':' + std::to_string(std::max(count.value, count.least)) + ' ';
    }
    return line + "to-move:2\n";
}

Seeds seeds_of_actions() {
    Seeds seeds;
    for (const std::string& subject : all_subjects()) {
        History history(start_of(subject));
        play_at_random(history, 2);
        if (history.record().game->edit_kit) {
            seeds.add("actions", subject, edit_line(history) + "skip 3\n");
        }
        play_at_random(history, 6, 2);
        seeds.add("actions", subject, typed_lines(history) + "skip 10\n");
    }
    seeds.add("actions", "go size=5", "c3\npass\ndealt c3\npass\npass\nresume\nresign\n");
    return seeds;
}

}  // namespace

Target actions_target() {
    return {"actions",
            {{"actions", probe_actions}},
            seeds_of_actions,
            {"\nresign\n", "\npass\n", "accept", "none", "any-move", "\nskip 60\n", "\nedit ",
             "\ndealt ", ".:", "to-move:1"}};
}

}  // namespace parlour::fuzz
