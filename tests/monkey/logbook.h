#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <string>

namespace parlour::test {

/// The latest inputs, and the faults that they have led to. Any thread may report a fault.
class Logbook {
public:
    /// Takes over Qt's messages: each warning is a fault.
    Logbook();
    Logbook(const Logbook&) = delete;
    Logbook& operator=(const Logbook&) = delete;
    ~Logbook();

    /// Also feeds the watchdog.
    void note_input(std::string line);
    /// Prints it with the latest inputs, unless it has been seen before.
    void note_fault(const std::string& fault);
    /// Prints how often each fault came. True if none did.
    [[nodiscard]] bool report();

private:
    [[nodiscard]] std::string trail() const;

    std::mutex mutex_;
    std::deque<std::string> latest_;
    std::map<std::string, int> faults_;
};

}  // namespace parlour::test
