#include <csignal>
#include <thread>

#include "engines/process/command.h"
#include "engines/process/conversation.h"
#include "engines/seated.h"
#include "formats/save_file.h"
#include "support/files.h"

namespace parlour::test {
namespace {

using engines::Conversation;
using engines::split_command;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

constexpr Duration ample = std::chrono::minutes(1);

bool soon_ends(int process) {
    for (int look = 0; look < 3000 && is_running(process); ++look)
        std::this_thread::sleep_for(Duration(10));
    return !is_running(process);
}

std::string trouble_with(const std::string& script, Duration grace = ample) {
    return Seated(record_of("go"), 0, shell_script("gtp", script), grace).trouble;
}

TEST(Command, IsSplitAsAShellWouldButNothingIsExpanded) {
    EXPECT_THAT(split_command(R"(  a 'b c'  "d \" \e"f g\ h '' )"),
                ElementsAre("a", "b c", R"(d " \ef)", "g h", ""));
    EXPECT_THAT(split_command("a $HOME; `b` | * >c"),
                ElementsAre("a", "$HOME;", "`b`", "|", "*", ">c"));
    EXPECT_THAT(split_command(engines::shell_word("it's \"a\" \\ b")),
                ElementsAre("it's \"a\" \\ b"));
    EXPECT_THAT([] { return split_command("a 'b"); }, ThrowsMessage<Error>(HasSubstr("quote")));
    EXPECT_THAT([] { return split_command(" "); }, ThrowsMessage<Error>(HasSubstr("empty")));
}

TEST(LineBuffer, TakesAnyLineEndHoweverTheBytesAreCut) {
    const std::string text = "a\r\n\r\nb\rc\n\nd";
    for (std::size_t cut = 0; cut <= text.size(); ++cut) {
        engines::LineBuffer buffer;
        std::vector<std::string> lines;
        for (const std::string& part : {text.substr(0, cut), text.substr(cut)}) {
            buffer.add(part);
            while (const auto line = buffer.take()) lines.push_back(*line);
        }
        EXPECT_THAT(lines, ElementsAre("a", "", "b", "c", "")) << cut;
    }
}

TEST(BadEngine, EachFailureNamesItsCause) {
    EXPECT_EQ(trouble_with("sleep 100", Duration(30)),
              "it gave no answer to 'list_commands' within 0.05 s");
    EXPECT_EQ(trouble_with("printf 'no weights' >&2; exit 3"),
              "it exited with status 3, and last said: no weights");
    EXPECT_EQ(trouble_with("sleep 100 & exit 0"), "it exited with status 0");
    EXPECT_THAT(trouble_with("kill -s KILL $$"), HasSubstr("signal 9"));
    EXPECT_THAT(trouble_with("exec >&-; sleep 100"), HasSubstr("closed its output"));
    EXPECT_THAT(trouble_with("yes 'thinking about it'"), HasSubstr("more than 4 MiB"));
    EXPECT_THAT(trouble_with("cat /dev/zero"), HasSubstr("more than 4 MiB"));
    EXPECT_THAT(trouble_with("yes >&2", Duration(30)), HasSubstr("no answer"));
    EXPECT_THAT(Seated(record_of("go"), 0, "gtp:/no/such/engine").trouble,
                HasSubstr("no program /no/such/engine"));
}

TEST(BadEngine, OneThatNeverReadsCannotBlockParlour) {
    Conversation talk("sleep 100", {});
    talk.set_patience(Duration(20), {});
    talk.send(std::string(1 << 20, 'a'));
    EXPECT_THAT([&] { return talk.receive(); }, ThrowsMessage<Error>(HasSubstr("no answer")));
}

TEST(BadEngine, AStopEndsTheWait) {
    Conversation talk("sleep 1000", {});
    std::stop_source stop;
    talk.set_patience(std::chrono::hours(1), stop.get_token());
    talk.send("hello");
    const std::jthread stopper([&] { stop.request_stop(); });
    EXPECT_THAT([&] { return talk.receive(); }, ThrowsMessage<Error>(HasSubstr("stopped")));
}

TEST(BadEngine, ItAndItsChildrenEndWithTheConversation) {
    for (const std::string launcher : {"", "setsid "}) {
        std::vector<int> processes;
        {
            Conversation talk(
                launcher + "sh -c 'trap \"\" TERM HUP; sleep 1000 & echo $$; echo $!; wait'", {});
            talk.set_patience(ample, {});
            talk.send("");
            processes = {std::stoi(talk.receive()), std::stoi(talk.receive())};
            EXPECT_TRUE(is_running(processes[0]) && is_running(processes[1]));
        }
        EXPECT_TRUE(soon_ends(processes[0]) && soon_ends(processes[1])) << launcher;
    }
}

TEST(BadEngine, ItDoesNotOutliveAParlourThatIsKilled) {
    const std::string engine =
        shell_script("gtp", "sleep 1000 & read command; echo $PPID,$$,$!; wait");
    const std::string match = shell_word(PARLOUR_CLI) +
                              " match go --games 1 --verbose --seat 1 --seat " + shell_word(engine);
    Conversation talk("sh -c " + shell_word(match + " 2>&1; sleep 1000"), {});
    talk.set_patience(ample, {});
    talk.send("");
    std::string line;
    while (line.find(" < ") == std::string::npos) line = talk.receive();
    std::vector<int> processes;
    for (const auto id : split(words(line).back(), ','))
        processes.push_back(parse_integer(id).value());

    ASSERT_TRUE(is_running(processes.at(2)));
    kill(processes[0], SIGKILL);
    EXPECT_TRUE(soon_ends(processes[1]) && soon_ends(processes[2]));
}

TEST(BadEngine, ItIsStartedAfreshWhenTheGameResumes) {
    const ScratchFolder folder;
    const std::string flag = shell_word((folder / "tried").string());
    const std::string working = scripted("gtp", {"= e5"}).substr(std::string("gtp:").size());
    Seated game(record_of("go"), 0,
                shell_script("gtp", "mkdir " + flag + " && exit 1; exec " + working));
    EXPECT_TRUE(game.table.paused());
    game.go_on();
    EXPECT_EQ(game.last_move(), "e5");
}

TEST(EngineInASave, KeepsItsNameButNoCommand) {
    Record record = record_of("go");
    record.players[1] = parse_player("gtp:/opt/secret/gnugo --mode gtp");
    std::string text = write_save(record);
    EXPECT_THAT(text, Not(HasSubstr("secret")));
    const Player person{.name = "gnugo --mode gtp", .was_engine = true};
    EXPECT_EQ(read_save(text).players[1], person);

    text.replace(text.find("\"engine\""), std::string("\"engine\"").size(), "\"gtp:touch file\"");
    EXPECT_EQ(read_save(text).players[1], person);
}

}  // namespace
}  // namespace parlour::test
