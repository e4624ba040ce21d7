#include <algorithm>
#include <map>
#include <ostream>

#include <fmt/core.h>

#include "core/version.h"
#include "engines/command_reader.h"
#include "engines/gomocup/syntax.h"
#include "engines/serve.h"
#include "engines/transcript.h"
#include "games/gomoku/rules.h"
#include "table/time_plan.h"

namespace parlour::engines {
namespace {

constexpr std::string_view line_ends = "\r\n";

/// As BOARD numbers them.
enum class Owner { own = 1, opponent = 2 };
using Stones = std::map<Cell, Owner>;

/// The protocol has no colours, and no rule that the two sides take turns. So this keeps only the
/// stones, and sets a position up for each move. A command that throws Error changes nothing.
class GomocupSession {
public:
    GomocupSession(const Calling& calling, std::istream& in) : calling_(calling), in_(in) {}

    /// Empty if the command has no answer.
    std::string obey(const std::string& keyword, const std::string& rest) {
        if (keyword == "INFO") return take_information(rest);
        if (keyword == "START") return start(numbers(rest, 1, "START takes the size").front());
        if (keyword == "RECTSTART") return start_rectangle(rest);
        if (keyword == "RESTART") return start(size());
        if (keyword == "BEGIN") return move_on(stones_);
        if (keyword == "TURN") return move_on(with(stones_, point(rest), Owner::opponent));
        if (keyword == "BOARD") return move_on(read_board());
        if (keyword == "PLAY") return place(point(rest));
        if (keyword == "TAKEBACK") return take_back(point(rest));
        if (keyword == "ABOUT") return fmt::format(R"(name="Parlour", version="{}")", version());
        return "UNKNOWN command " + quote(keyword);
    }

private:
    static std::vector<int> numbers(std::string_view text, int count, const char* expected) {
        std::vector<int> read = comma_numbers(text, count);
        if (read.empty()) throw Error(say("{0}, not {1}", say(expected), quote(text)));
        return read;
    }

    [[nodiscard]] int size() const {
        if (!size_) throw Error(say("START must come first"));
        return *size_;
    }

    [[nodiscard]] Cell point(std::string_view text) const {
        const auto read = numbers(text, 2, "a point is X,Y");
        const Cell cell{read[0], read[1]};
        if (!Size{size(), size()}.contains(cell)) throw Error(say("{0} is off the board", text));
        return cell;
    }

    [[nodiscard]] Options options_for(int size) const {
        Settings settings = calling_.options.settings();
        settings.push_back({"size", std::to_string(size)});
        if (const auto rule = told("rule")) {
            constexpr int exactly_five = 1;
            if (*rule != 0 && *rule != exactly_five)
                throw Error(say("only rules 0 and 1 are supported"));
            settings.push_back({"five", *rule == exactly_five ? "exact" : "or-more"});
        }
        return calling_.game->options.resolve(settings);
    }

    std::string start(int size) {
        std::ignore = calling_.game->options.resolve({{"size", std::to_string(size)}});
        size_ = size;
        stones_.clear();
        brain_.new_game();
        if (const auto whole = told("timeout_match")) game_time_left_ = limit_of(*whole);
        return "OK";
    }

    std::string start_rectangle(std::string_view text) {
        const auto sides = numbers(text, 2, "RECTSTART takes WIDTH,HEIGHT");
        if (sides[0] != sides[1]) throw Error(say("the board must be square"));
        return start(sides[0]);
    }

    static std::optional<Duration> limit_of(std::int64_t milliseconds) {
        return milliseconds > 0 ? std::optional(Duration(milliseconds)) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::int64_t> told(const std::string& key) const {
        const auto found = information_.find(key);
        return found == information_.end() ? std::nullopt : found->second;
    }

    /// It never answers, since the manager is not listening.
    std::string take_information(std::string_view text) {
        constexpr std::int64_t largest = std::int64_t{1} << 40;
        const auto [word, rest] = keyword_and_rest(text);
        const std::string key = lower_case(word);
        const auto value = parse_integer<std::int64_t>(rest);
        if (!value || !information_.contains(key)) return "";
        const std::int64_t amount = *(information_[key] = std::clamp(*value, {}, largest));
        if (key == "timeout_match") game_time_left_ = limit_of(amount);
        if (key == "time_left" && (amount > 0 || told("timeout_match") != 0)) {
            game_time_left_ = Duration(amount);
        }
        // The rest of the program needs some too.
        if (key == "max_memory")
            brain_.limit_memory(amount > 0 ? std::optional(amount / 2) : std::nullopt);
        return "";
    }

    /// It reads up to DONE whatever is wrong, so that no stone is taken for a command.
    Stones read_board() {
        Stones stones;
        Refusal fault;
        while (const auto line = read_command(in_, line_ends)) {
            const std::string_view text = trimmed(*line);
            if (upper_case(text) == "DONE") break;
            if (text.empty() || fault) continue;
            try {
                const int owner = numbers(text, 3, "a stone is X,Y,OWNER").back();
                if (owner != 1 && owner != 2) throw Error(say("a stone's owner is 1 or 2"));
                stones =
                    with(std::move(stones), point(text.substr(0, text.rfind(','))), Owner{owner});
            } catch (const Error& error) {
                fault = error.message();
            }
        }
        if (fault) throw Error(*fault);
        return stones;
    }

    static Stones with(Stones stones, Cell cell, Owner owner) {
        if (!stones.emplace(cell, owner).second)
            throw Error(say("{0} is already taken", coordinates(cell)));
        return stones;
    }

    std::string place(Cell cell) {
        stones_ = with(stones_, cell, Owner::own);
        return coordinates(cell);
    }

    std::string take_back(Cell cell) {
        if (stones_.erase(cell) == 0)
            throw Error(say("there is no stone on {0}", coordinates(cell)));
        return "OK";
    }

    [[nodiscard]] std::optional<Duration> time_allowed(const Standing& now, Seat seat) const {
        std::optional<Duration> allowed;
        if (const auto for_turn = told("timeout_turn")) allowed = Duration(*for_turn);
        if (!game_time_left_) return allowed;
        const Duration share = *game_time_left_ / moves_expected(now, seat);
        return std::min(allowed.value_or(share), share);
    }

    std::string move_on(Stones stones) {
        const Duration started = calling_.clock();
        const Seat own = static_cast<Seat>(stones.size() % 2);
        std::string edit;
        for (const auto& [cell, owner] : stones) {
            edit += piece_edit(owner == Owner::own ? own : opponent(own), gomoku::point_name(cell));
        }
        Standing now(new_record(*calling_.game, options_for(size()), 0));
        now.take({.kind = Step::Kind::edit, .text = edit + turn_edit(own)});
        if (now.over()) throw Error(say("the board is full"));
        const auto decision = brain_.decide(now.observe(own), time_allowed(now, own));
        if (game_time_left_) *game_time_left_ -= calling_.clock() - started;
        stones_ = std::move(stones);
        return place(gomoku::Position::parse(decision.action));
    }

    const Calling& calling_;
    std::istream& in_;
    Brain brain_{calling_};
    std::optional<int> size_;
    Stones stones_;
    std::map<std::string, std::optional<std::int64_t>> information_{{"timeout_turn", {}},
                                                                    {"timeout_match", {}},
                                                                    {"time_left", {}},
                                                                    {"max_memory", {}},
                                                                    {"rule", {}}};
    std::optional<Duration> game_time_left_;
};

}  // namespace

void serve_gomocup(const Calling& calling, std::istream& in, std::ostream& out) {
    GomocupSession session(calling, in);
    while (out) {
        std::string answer;
        try {
            const auto line = read_command(in, line_ends);
            if (!line) return;
            const auto [keyword, rest] = keyword_and_rest(*line);
            if (keyword == "END") return;
            if (!keyword.empty()) answer = session.obey(keyword, rest);
        } catch (const Error& error) {
            answer = std::string("ERROR ") + error.what();
        }
        if (!answer.empty()) out << answer << '\n' << std::flush;
    }
}

}  // namespace parlour::engines
