#include "engines/gtp/gtp_driver.h"

#include <algorithm>

#include <fmt/core.h>

#include "engines/gtp/gtp_link.h"
#include "engines/transcript.h"
#include "games/common/goban/notation.h"
#include "games/go/rules.h"

namespace parlour::engines {
namespace {

using std::chrono::seconds;

std::string colour_of(Seat seat) {
    return seat == 0 ? "black" : "white";
}

/// Rounded down, but never 0, which GTP would read as another kind of time.
auto whole_seconds(Duration time) {
    return std::max(std::chrono::floor<seconds>(time), seconds(1)).count();
}

/// Keeps the engine's board and clock in step with the table's. A subclass knows the game.
class GtpDriver : public Driver {
public:
    GtpDriver(Channel& talk, const Engagement& engagement) : link_(talk), engagement_(engagement) {}

    [[nodiscard]] bool can_reach(const Question& /*question*/) const override { return true; }
    void take_leave(const Question* /*end*/) override { link_.quit(); }

protected:
    [[nodiscard]] GtpLink& link() { return link_; }
    [[nodiscard]] const Record& blank() const { return engagement_.blank; }

    virtual void set_up(const Transcript& game) = 0;

    void catch_up(const Transcript& game, const Question& question) {
        if (!known_ || !game.continues(*known_)) {
            link_.demand("boardsize " + std::to_string(game.rows.size()));
            link_.demand("clear_board");
            set_up(game);
            set_time(question.time);
            known_ = {game.rows};
        }
        for (auto index = known_->moves.size(); index < game.moves.size(); ++index) {
            link_.demand("play " + colour_of(game.moves[index].seat) + ' ' +
                         game.moves[index].text);
        }
        known_ = game;
    }

    std::string generate_move(const std::string& command, const Question& question) {
        const std::string colour = colour_of(engagement_.seat);
        if (const auto& left = question.time_left) {
            const int stones = left->main > Duration{} ? 0 : 1;
            link_.offer(fmt::format("time_left {} {} {}", colour, whole_seconds(left->countdown()),
                                    stones));
        }
        std::string move = lower_case(link_.demand(command + ' ' + colour));
        known_->moves.push_back({engagement_.seat, move});
        return move;
    }

private:
    void set_time(Duration for_a_move) {
        const TimeLimit limit =
            blank().time_limit.value_or(TimeLimit{.periods = 1, .period = for_a_move});
        const bool overtime = limit.periods > 0;
        link_.offer(fmt::format("time_settings {} {} {}",
                                limit.main > Duration{} ? whole_seconds(limit.main) : 0,
                                overtime ? whole_seconds(limit.period) : 0, overtime ? 1 : 0));
    }

    GtpLink link_;
    const Engagement& engagement_;
    std::optional<Transcript> known_;
};

class ReversiDriver final : public GtpDriver {
public:
    ReversiDriver(Channel& talk, const Engagement& engagement) : GtpDriver(talk, engagement) {
        link().offer("set_game Othello");
    }

    /// Reversi engines pass by themselves, and some refuse to be told of it.
    std::string ask(const Question& question) override {
        if (question.legal->front() == pass_action) return std::string(pass_action);
        Transcript game = transcript_of(blank(), question.steps);
        std::erase_if(game.moves, [](const Move& move) { return move.text == pass_action; });
        catch_up(game, question);
        return generate_move("genmove", question);
    }

private:
    void set_up(const Transcript& game) override {
        if (game.first_mover == 0 && game.rows == transcript_of(blank(), {}).rows) return;
        std::string cells = upper_case(join(game.rows, ""));
        std::ranges::replace(cells, '.', '-');
        const char mover = game.first_mover == 0 ? 'X' : 'O';
        if (link().offer(fmt::format("grhino-setup_board {} {}", cells, mover))) return;
        throw Error(say("it cannot take a position that was set up by hand"));
    }
};

class GoDriver final : public GtpDriver {
public:
    using GtpDriver::GtpDriver;

    std::string ask(const Question& question) override {
        catch_up(transcript_of(blank(), question.steps), question);
        const auto& position = question.seen.as<go::Position>();
        if (position.in_reckoning()) return answer_in_count(position);
        // This command has the engine capture what it holds to be dead before it passes.
        const std::string cleanup = "kgs-genmove_cleanup";
        return generate_move(disputed_ && link().knows(cleanup) ? cleanup : "genmove", question);
    }

private:
    void set_up(const Transcript& game) override {
        const Options& options = blank().start.options;
        link().offer(options.word("scoring") == "area" ? "kgs-rules chinese"
                                                       : "kgs-rules japanese");
        link().demand("komi " + options.word("komi"));
        const Size size{options.integer("size"), options.integer("size")};
        const std::array stones{cells_of(game.rows, goban::black),
                                cells_of(game.rows, goban::white)};
        const bool is_handicap = stones[goban::black].size() > 1 && stones[goban::white].empty();
        if (is_handicap &&
            link().offer("set_free_handicap " + goban::point_names(stones[goban::black], size))) {
            return;
        }
        for (const Seat seat : {goban::black, goban::white}) {
            for (const Cell stone : stones[seat]) {
                link().demand("play " + colour_of(seat) + ' ' + goban::point_name(stone, size));
            }
        }
    }

    std::string answer_in_count(const go::Position& position) {
        const go::Reckoning& reckoning = *position.reckoning();
        const goban::Stones& stones = position.board().stones();
        // If nobody would play the last dispute out, Parlour's own proposal settles it.
        if (disputed_ == stones && reckoning.dead() == reckoning.proposed()) return "accept";
        const auto listed = link().offer("final_status_list dead");
        if (!listed || dead_groups(lower_case(*listed), stones) == reckoning.dead())
            return "accept";
        disputed_ = stones;
        return "resume";
    }

    /// An engine may name only one stone of a group.
    static CellSet dead_groups(std::string_view listed, const goban::Stones& stones) {
        CellSet dead(stones.size());
        for (const std::string_view name : words(listed)) {
            const auto point = goban::parse_point(name, stones.size());
            if (!point || stones[*point] == Mark::none || dead.contains(*point)) continue;
            for (const Cell stone : goban::block_at(stones, *point).points) dead.insert(stone);
        }
        return dead;
    }

    std::optional<goban::Stones> disputed_;  // The board at the last count that it refused.
};

}  // namespace

std::unique_ptr<Driver> gtp_driver(Channel& talk, const Engagement& engagement) {
    if (engagement.blank.game->id == "go") return std::make_unique<GoDriver>(talk, engagement);
    return std::make_unique<ReversiDriver>(talk, engagement);
}

}  // namespace parlour::engines
