#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

/// CLI11 behind a small face, since a file that includes it takes seconds more to compile.
namespace parlour::cli {

struct Range {
    int least;
    int most;
};

class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument& required();
    /// What stands for its value in the help: FILE.
    Argument& shown_as(const std::string& type_name);

private:
    CLI::Option* option_;
};

/// One command's arguments. A name without dashes is given by its place.
class Command {
public:
    Command(CLI::App& app, const Console& console, std::vector<std::shared_ptr<void>>& kept)
        : app_(app), console_(console), kept_(kept) {}

    [[nodiscard]] const Console& console() const { return console_; }
    /// A place for values, which lasts until the command has run.
    template <class Values>
    [[nodiscard]] Values& keep() {
        auto values = std::make_shared<Values>();
        kept_.push_back(values);
        return *values;
    }

    Argument flag(const std::string& name, bool& value, const std::string& help);
    Argument text(const std::string& name, std::string& value, const std::string& help);
    Argument text(const std::string& name, std::optional<std::string>& value,
                  const std::string& help);
    Argument texts(const std::string& name, std::vector<std::string>& values,
                   const std::string& help);
    /// The help gives `value` as the default, if it is within the range.
    Argument number(const std::string& name, int& value, Range range, const std::string& meaning);
    Argument number(const std::string& name, std::optional<int>& value, Range range,
                    const std::string& meaning);

    void runs(std::function<void()> action);
    /// Prints what `make_report` returns, by as_text() or, with --json, as_json().
    template <class MakeReport>
    void reports(MakeReport make_report) {
        bool& json = keep<bool>();
        flag("--json", json, "Print one JSON value");
        runs([&json, &console = console_, make_report] {
            const auto report = make_report();
            print(console, json ? as_json(report) : as_text(report));
        });
    }

private:
    static void print(const Console& console, const std::string& text);

    CLI::App& app_;
    const Console& console_;
    std::vector<std::shared_ptr<void>>& kept_;
};

struct CommandSpec {
    const char* name;
    const char* help;
    void (*declare)(Command& command);
};

/// Runs the command that `arguments` name, or prints help. Throws Error for bad usage.
void parse_and_run(std::vector<std::string> arguments, const std::vector<CommandSpec>& commands,
                   const Console& console);

/// One line on standard error.
void complain(const Console& console, std::string_view cause);

}  // namespace parlour::cli
