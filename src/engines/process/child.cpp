#include "engines/process/child.h"

#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/error.h"
#include "engines/process/command.h"

namespace parlour::engines {
namespace {

/// The guard leads the program's process group. It reads the program's id, in case that leaves the
/// group, and then waits for Parlour's end of the pipe to close.
constexpr const char* guard_script =
    R"(read id; read never; kill -s KILL -- "-$id" "$id"; kill -s KILL 0)";

constexpr int new_group = 0;
constexpr int no_stream = -1;

/// `streams` become the process's standard ones, and it inherits no other.
int spawn(std::vector<std::string> command, std::array<int, 3> streams, int group) {
    const std::string path = find_program(command.front());
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& word : command) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int number = 0; number < std::ssize(streams); ++number) {
        if (streams[number] == no_stream) {
            posix_spawn_file_actions_addopen(&files, number, "/dev/null", O_RDWR, 0);
        } else {
            posix_spawn_file_actions_adddup2(&files, streams[number], number);
        }
    }
    posix_spawn_file_actions_addclosefrom_np(&files, streams.size());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    pid_t id = 0;
    const int error =
        posix_spawn(&id, path.c_str(), &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error == 0) return id;
    throw Error(say("cannot start {0}: {1}", path, std::generic_category().message(error)));
}

void kill_with_group(int id) {
    kill(-id, SIGKILL);
    kill(id, SIGKILL);
    while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

}  // namespace

Child::Child(const std::vector<std::string>& command, const Descriptor& input,
             const Descriptor& output, const Descriptor& errors)
    : guard_(spawn({"/bin/sh", "-c", guard_script},
                   {lifeline_.reading.number(), no_stream, no_stream}, new_group)) {
    try {
        program_ = spawn(command, {input.number(), output.number(), errors.number()}, guard_);
    } catch (const Error&) {
        kill_with_group(guard_);
        throw;
    }
    dprintf(lifeline_.writing.number(), "%d\n", program_);
}

Child::~Child() {
    kill_with_group(guard_);
    kill_with_group(program_);
}

std::optional<Message> Child::ending() const {
    // It stays unreaped, so that no other process can have its id when the destructor kills that.
    siginfo_t info{};
    waitid(P_PID, program_, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid == 0) return std::nullopt;
    if (info.si_code == CLD_EXITED) return say("it exited with status {0}", info.si_status);
    return say("it was ended by signal {0} ({1})", info.si_status, strsignal(info.si_status));
}

}  // namespace parlour::engines
