#include "engines/process/pipe.h"

#include <array>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "core/error.h"

namespace parlour::engines {

void Descriptor::close() {
    if (is_open()) ::close(std::exchange(number_, none));
}

void Descriptor::stop_blocking() const {
    fcntl(number_, F_SETFL, O_NONBLOCK);
}

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Error(say("cannot make a pipe: {0}", std::generic_category().message(errno)));
    }
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
}

}  // namespace parlour::engines
