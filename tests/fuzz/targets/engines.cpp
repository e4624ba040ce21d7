// What Parlour reads as an engine, and what it reads from one. No program is started.

#include <sstream>

#include "engines/gomocup/gomocup_driver.h"
#include "engines/gtp/gtp_driver.h"
#include "engines/native/native_driver.h"
#include "engines/process/command.h"
#include "engines/process/line_buffer.h"
#include "engines/serve.h"
#include "formats/game_json.h"
#include "formats/sight_json.h"
#include "fuzz/checks.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "games/catalog.h"

namespace parlour::fuzz {
namespace {

/// Both ends of a protocol.
struct Dialect {
    void (*serve)(const engines::Calling&, std::istream&, std::ostream&);
    std::unique_ptr<engines::Driver> (*drive)(engines::Channel&, const engines::Engagement&);
    std::string_view refusal;  ///< How one begins.
    std::string_view ending;   ///< Of every answer, and nowhere else in it.
};

constexpr Dialect gtp{engines::serve_gtp, engines::gtp_driver, "?", "\n\n"};
constexpr Dialect gomocup{engines::serve_gomocup, engines::gomocup_driver, "ERROR", "\n"};
constexpr Dialect native{engines::serve_native, engines::native_driver, R"({"error")", "\n"};

// Parlour as an engine

struct Reply {
    std::size_t read = 0;  ///< How much of the commands had been read.
    std::string text;
};

/// A server flushes after each answer.
class Replies final : public std::stringbuf {
public:
    explicit Replies(std::streambuf& commands) : commands_(commands) {}
    std::vector<Reply> all;

protected:
    int sync() override {
        const std::streamoff read = commands_.pubseekoff(0, std::ios::cur, std::ios::in);
        all.push_back({static_cast<std::size_t>(read), str()});
        str("");
        return 0;
    }

private:
    std::streambuf& commands_;
};

std::vector<Reply> replies_to(const Dialect& dialect, const Input& input) {
    const Record& start = start_of(input.subject);
    std::istringstream in{std::string(input.text)};
    Replies replies(*in.rdbuf());
    std::ostream out(&replies);
    dialect.serve({start.game, start.start.options, lowest_level, least_budget, 1, racing_clock()},
                  in, out);
    return replies.all;
}

/// Blanks out the refused lines, and asks the rest again.
void check_refusals_changed_nothing(const Dialect& dialect, const Input& input,
                                    std::vector<Reply> replies) {
    std::string commands(input.text);
    std::erase_if(replies, [&](const Reply& reply) {
        if (!reply.text.starts_with(dialect.refusal)) return false;
        for (auto at = reply.read; at > 0 && (at == reply.read || commands[at - 1] != '\n'); --at) {
            if (commands[at - 1] != '\n') commands[at - 1] = ' ';
        }
        return true;
    });
    require(std::ranges::equal(replies, replies_to(dialect, {input.subject, commands}), {},
                               &Reply::text, &Reply::text),
            "a refused command changes nothing");
}

bool check_served(const Dialect& dialect, const Input& input, bool has_a_line_a_command = true) {
    const std::vector<Reply> replies = replies_to(dialect, input);
    bool refused = false;
    for (const auto& [read, text] : replies) {
        require(text.find(dialect.ending) + dialect.ending.size() == text.size(),
                "an answer ends once");
        refused = refused || text.starts_with(dialect.refusal);
    }
    if (refused && has_a_line_a_command) check_refusals_changed_nothing(dialect, input, replies);
    return !refused;
}

bool probe_gtp(const Input& input) {
    // This command would open any file. The target `records` covers what it does then.
    std::string letters = lower_case(input.text);
    std::erase_if(letters, [](char sign) { return sign < 'a' || sign > 'z'; });
    return letters.find("loadsgf") == std::string::npos && check_served(gtp, input);
}

bool probe_gomocup(const Input& input) {
    const bool is_simple = upper_case(input.text).find("BOARD") == std::string::npos &&
                           input.text.find('\r') == std::string_view::npos;
    return check_served(gomocup, input, is_simple);
}

bool probe_native(const Input& input) {
    return check_served(native, input);
}

// An engine in a seat

/// An engine that says what it is given to say.
class Script : public engines::Channel {
public:
    explicit Script(std::string_view answers) { lines_.add(answers); }

    void send(std::string_view /*line*/) override {}
    void end_lines_with(std::string_view /*line_end*/) override {}
    void call_it(std::string_view /*name*/) override {}
    void linger(Duration /*time*/) override {}
    std::string receive() override {
        if (auto line = lines_.take()) return std::move(*line);
        throw Error(verbatim("it has no more to say"));
    }

protected:
    engines::LineBuffer lines_;
};

/// Parlour's own engine, with both sides of the talk kept for seeds.
class Rehearsal final : public Script {
public:
    Rehearsal(const Dialect& dialect, std::string_view subject)
        : Script(""), dialect_(dialect), subject_(subject) {}

    void send(std::string_view line) override { commands.append(line).append("\n"); }
    std::string receive() override {
        if (lines_.size() == 0) {
            const std::size_t heard = std::exchange(answers, "").size();
            for (const Reply& reply : replies_to(dialect_, {subject_, commands})) {
                answers += reply.text;
            }
            lines_.add(answers.substr(heard));
        }
        return Script::receive();
    }

    std::string commands;
    std::string answers;

private:
    const Dialect& dialect_;
    std::string_view subject_;
};

/// The engine has the first seat. The others move at random, but in go a first pass leads to the
/// count.
bool drive(const Dialect& dialect, std::string_view subject, engines::Channel& engine) {
    constexpr int questions = 3;
    const engines::Engagement engagement{start_of(subject), 0};
    const GameModel& game = *engagement.blank.game;
    History history(engagement.blank);
    return succeeds([&] {
        const auto driver = dialect.drive(engine, engagement);
        for (int asked = 0; asked < questions && history.now().to_move().contains(0); ++asked) {
            const std::string action = driver->ask(question_for(history, 0, Duration(1)));
            if (action == "resign") break;
            history.take({.text = action});
            if (game.pace == Pace::real_time) play_at_random(history, 3);
            while (!history.now().over() && !history.now().to_move().contains(0)) {
                if (game.id == "go" && action == pass_action && history.depth() == 1) {
                    history.take({.seat = 1, .text = action});
                } else {
                    play_at_random(history, 1, history.depth());
                }
            }
        }
        driver->take_leave(nullptr);
    });
}

template <const Dialect& Spoken>
bool probe_driver(const Input& input) {
    Script engine(input.text);
    return drive(Spoken, input.subject, engine);
}

// The pieces

bool probe_sight(const Input& input) {
    const Record& start = start_of(input.subject);
    const Standing first(start);
    Observation seen = first.observe(0);
    const bool accepted = succeeds(
        [&] { seen.sight = read_sight(first.state(), parse_json(input.text), seen.to_move); });
    if (!accepted) return false;
    check_shown(*start.game, seen);
    require(read_sight(first.state(), write_sight(first.state(), seen))->equals(*seen.sight),
            "a sight from outside reads back the same");
    Thinking thinking(lowest_level, 1, least_budget, racing_clock());
    require(!Bot(start.game->bot)(seen, thinking).empty(), "a bot has an answer to a sight");
    return true;
}

bool probe_command(const Input& input) {
    const auto parts = unless_refused([&] { return engines::split_command(input.text); });
    if (!parts) return false;
    std::string command;
    for (const std::string& part : *parts) command += engines::shell_word(part) + ' ';
    require(engines::split_command(command) == *parts, "a command reads back the same");
    return true;
}

std::vector<std::string> lines_in_pieces(std::string_view bytes, std::size_t piece) {
    engines::LineBuffer buffer;
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        buffer.add(bytes.substr(at, piece));
        while (auto line = buffer.take()) lines.push_back(std::move(*line));
    }
    return lines;
}

bool probe_lines(const Input& input) {
    require(lines_in_pieces(input.text, 1 + input.text.size() % 3) ==
                lines_in_pieces(input.text, input.text.size()),
            "lines are the same however their bytes arrive");
    return true;
}

void add_talk(Seeds& seeds, const std::string& probe, const Dialect& dialect,
              std::string_view subject) {
    Rehearsal engine(dialect, subject);
    require(drive(dialect, subject, engine), "Parlour understands itself");
    seeds.add(probe, subject, engine.commands);
    seeds.add("from-" + probe, subject, engine.answers);
}

/// The commands and answers that Parlour has no use for itself.
void add_foreign_talk(Seeds& seeds) {
    for (const char* commands :
         {"1 name\nversion\nprotocol_version\nknown_command undo # remark\nshowboard\nquit\n",
          "boardsize 7\nfixed_handicap 2\nplay w D4\nundo\nkomi +0.5\nreg_genmove b\n",
          "time_settings 60 10 2\ntime_left b 5 1\nplace_free_handicap 3\nclear_board\n",
          "set_free_handicap a1 b2\nkgs-rules japanese\nfinal_status_list alive\nfinal_score\n"}) {
        seeds.add("gtp", "go size=5", commands);
    }
    seeds.add(
        "gtp", "reversi size=4",
        "list_games\nkomi 0\ngrhino-setup_board XO--------------  X\ngenmove b\nfinal_score\n");
    seeds.add("gomocup", "gomoku", "ABOUT\nRECTSTART 6,6\nPLAY 1,1\nTAKEBACK 1,1\nRESTART\nEND\n");
    seeds.add("gomocup", "gomoku", "START 6\r\nBOARD\r\n1,1,1\r\n2,2,2\r\nDONE\r\n");
    seeds.add("from-gomocup", "gomoku size=9", "MESSAGE hi\r\nOK\r\nSUGGEST 0,0\n0,0\n0,1\n0,2\n");
    seeds.add("from-gtp", "go size=5",
              "Hello\n= final_status_list\nkgs-genmove_cleanup\n\n=\n\n=\n\n=\n\n= pass\n\n=\n\n"
              "= a1\n\n= resign\n\n");
}

Seeds seeds_of_engines() {
    Seeds seeds;
    for (const Game& game : catalog()) add_talk(seeds, "native", native, small_subject(game.model));
    for (const char* subject : {"go size=5", "reversi size=6"}) {
        add_talk(seeds, "gtp", gtp, subject);
    }
    add_talk(seeds, "gomocup", gomocup, "gomoku size=9");
    add_foreign_talk(seeds);
    for (const std::string& subject : all_subjects()) {
        History history(start_of(subject));
        if (!history.now().state().keeps_secrets()) continue;
        play_at_random(history, 40);
        while (history.now().over()) history.go_to(history.depth() - 1);
        seeds.add("sight", subject,
                  line_of(write_sight(history.now().state(), history.now().observe(0))));
    }
    seeds.add("command", "", R"(~/bin/go --name 'A b' "c\"d" e\ f)");
    seeds.add("lines", "", "one\r\ntwo\rthree\n\nfour");
    return seeds;
}

}  // namespace

Target engines_target() {
    return {"engines",
            {{"gtp", probe_gtp},
             {"gomocup", probe_gomocup},
             {"native", probe_native},
             {"from-gtp", probe_driver<gtp>},
             {"from-gomocup", probe_driver<gomocup>},
             {"from-native", probe_driver<native>},
             {"sight", probe_sight},
             {"command", probe_command},
             {"lines", probe_lines}},
            seeds_of_engines,
            {"dead", "seki", "\nplay b pass\n", "\nundo\n", "? no\n\n", "ERROR", "UNKNOWN",
             R"("leaves":true,)", R"("edit":"x:a1",)", R"("end":"timeout",)", "tick*40"}};
}

}  // namespace parlour::fuzz
