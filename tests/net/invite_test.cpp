#include "net/invite.h"

#include <gmock/gmock.h>

#include "formats/save_file.h"
#include "net/hosted_save.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::HasSubstr;

const std::string secret = "00112233445566778899aabbccddeeff";

TEST(Invite, IsFoundInWhateverWasPastedAroundIt) {
    const net::Invite invite{{"192.168.1.5", 4000}, secret};
    ASSERT_EQ(invite.text(), "parlour://192.168.1.5:4000/" + secret);
    for (const std::string& pasted :
         {invite.text(), "  " + invite.text() + "\r\n",
          "Join me: <" + invite.text() + ">. See you!",
          std::string("PARLOUR://192.168.1.5:4000/00112233445566778899\r\nAABBCCDDEEFF")}) {
        EXPECT_EQ(net::parse_invite(pasted), invite) << pasted;
    }
    const net::Invite sixth{{"fe80::1", 1}, secret};
    EXPECT_EQ(net::parse_invite(sixth.text()), sixth);
}

TEST(Invite, SaysWhatIsWrongWithIt) {
    const auto fault = [](const std::string& text) {
        return error_of([&] { std::ignore = net::parse_invite(text); });
    };
    EXPECT_THAT(fault("hello"), HasSubstr("begins with parlour://"));
    EXPECT_THAT(fault("parlour://a:1/0011"), HasSubstr("cut short"));
    EXPECT_THAT(fault("parlour://a:1"), HasSubstr("cut short"));
    for (const char* address : {"a", "a:70000", ":1", "::1:1", "a b:1", "user@a:1"})
        EXPECT_THAT(fault("parlour://" + (address + ('/' + secret))), HasSubstr("not an address"));
}

TEST(Invite, SecretsAreLongAndNeverTheSame) {
    EXPECT_EQ(net::fresh_secret().size(), 32U);
    EXPECT_NE(net::fresh_secret(), net::fresh_secret());
    EXPECT_FALSE(net::same_secret("", ""));
}

TEST(HostedSave, KeepsAllThatTheHostNeedsFromOtherEyes) {
    const ScratchFolder folder;
    net::HostedSave save(folder / "new/game.parlour");
    net::Hosting hosting{
        .listening = {"::", 4000}, .takes_knocks = true, .remote = {1}, .epoch = 3, .round = 2};
    hosting.holders[1] = {secret, "Ada", true};
    const Record record = played("gomoku", "", "h8").record();
    save.keep(record, hosting);
    EXPECT_EQ(save.load().second, hosting);
    EXPECT_EQ(write_save(save.load().first), write_save(record));
    using std::filesystem::perms;
    for (const char* name : {"new/game.parlour", "new/game.parlour.hosting"})
        EXPECT_EQ(std::filesystem::status(folder / name).permissions(),
                  perms::owner_read | perms::owner_write);

    put_file(folder / "new/game.parlour.hosting", "{");
    EXPECT_THAT(error_of([&] { std::ignore = save.load(); }),
                HasSubstr(".hosting: it is cut short"));
    save.end_hosting();
    EXPECT_FALSE(save.exists());
}

TEST(HostedSave, IsLeftToBeResumedOnlyOnceItsHostHasStopped) {
    const ScratchFolder folder;
    const Record record = record_of("gomoku");
    const auto path = net::HostedSave::fresh_path(folder.path(), *record.game);
    std::optional<net::HostedSave> save(path);
    save->keep(record, {});
    EXPECT_FALSE(net::HostedSave::latest_left(folder.path()));
    save.reset();
    EXPECT_EQ(net::HostedSave::latest_left(folder.path()).value().path, path);
}

TEST(HostedSave, VersionOneStillOpens) {
    const auto [record, hosting] =
        net::HostedSave(source_folder() / "tests/data/hosted/1/gomoku.parlour").load();
    EXPECT_EQ(record.game->id, "gomoku");
    EXPECT_EQ(hosting.listening.text(), "127.0.0.1:4000");
    EXPECT_EQ(hosting.remote, SeatSet{1});
    EXPECT_EQ(hosting.holders[1].name, "Ada");
}

}  // namespace
}  // namespace parlour::test
