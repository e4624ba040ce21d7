#include "store/files.h"

#include <csignal>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "store/game_files.h"
#include "support/files.h"
#include "support/games.h"

namespace parlour::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Files : public testing::Test {
protected:
    ScratchFolder folder;
};

/// While it lives, no file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &limit_);
        const rlimit tiny{16, limit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &limit_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit limit_{};
};

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOldFileAndNoOther) {
    put_file(folder / "game.parlour", "old");
    const std::string problem = error_of([&] {
        const FullDisk full;
        save_game(record_of("gomoku"), folder / "game.parlour");
    });
    EXPECT_THAT(problem, AllOf(HasSubstr("cannot save"), HasSubstr("game.parlour")));
    EXPECT_EQ(contents_of(folder / "game.parlour"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Files, WhatIsNoSaveIsRefusedUnread) {
    const auto problem = [&](std::string_view name) {
        return error_of([&] { std::ignore = open_game(folder / name); });
    };
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    put_file(folder / "huge", "");
    std::filesystem::resize_file(folder / "huge", std::uintmax_t{8} << 30);
    EXPECT_THAT(problem("missing"), HasSubstr("missing: No such file"));
    EXPECT_THAT(problem("."), HasSubstr("it is a folder"));
    EXPECT_THAT(problem("pipe"), HasSubstr("not an ordinary file"));
    EXPECT_THAT(problem("huge"), HasSubstr("larger than 16 MiB"));
}

}  // namespace
}  // namespace parlour::test
