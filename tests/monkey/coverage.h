#pragma once

#include <map>
#include <string>
#include <vector>

namespace parlour::desktop {
class MainWindow;
}

namespace parlour::test {

/// Counts what the monkey has reached, by topic and name.
class Coverage {
public:
    Coverage();

    /// Starts to count the commands in this window's menus.
    void follow(desktop::MainWindow& window);
    /// Counts one input for all that is on show, and any move or end since the last look.
    void look_at(desktop::MainWindow& window);
    void count(const std::string& topic, const std::string& name) { ++counts_[topic][name]; }

    void print() const;
    /// What is known to exist and has not been reached; empty if there is none.
    [[nodiscard]] std::string missed() const;
    [[nodiscard]] bool has_played() const;

private:
    std::map<std::string, std::map<std::string, int>> counts_;
    std::vector<std::string> command_names_;
    std::string last_game_;
    int last_action_count_ = 0;
    bool was_over_ = false;
};

}  // namespace parlour::test
