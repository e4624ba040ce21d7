#include "cli/parser.h"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "core/error.h"
#include "core/text.h"
#include "core/version.h"

namespace parlour::cli {
namespace {

/// CLI11's own numbers would read 010 as eight, and its messages do not always give the range.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, Range range,
                        const std::string& meaning) {
    const auto read = [name, range, &value](const std::string& text) {
        const int number = parse_integer(trimmed(text)).value_or(range.least - 1);
        if (number < range.least || number > range.most) {
            throw Error(say("{0} must be a whole number from {1} to {2}, not {3}", name,
                            range.least, range.most, quote(text)));
        }
        value = number;
    };
    const std::string help = fmt::format("{}, from {} to {}", meaning, range.least, range.most);
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void check_command(const std::vector<std::string>& arguments,
                   const std::vector<CommandSpec>& commands) {
    std::vector<std::string> names(commands.size());
    std::ranges::transform(commands, names.begin(), &CommandSpec::name);
    if (arguments.empty()) throw Error(say("give a command: {0}", join(names, ", ")));
    const std::string& first = arguments.front();
    if (std::ranges::count(names, first) > 0) return;
    if (first == "-h" || first == "--help" || first == "-v" || first == "--version") return;
    throw Error(
        say("there is no command {0}; the commands are {1}", quote(first), join(names, ", ")));
}

}  // namespace

Argument& Argument::required() {
    option_->required();
    return *this;
}

Argument& Argument::shown_as(const std::string& type_name) {
    option_->type_name(type_name);
    return *this;
}

Argument Command::flag(const std::string& name, bool& value, const std::string& help) {
    return Argument(app_.add_flag(name, value, help));
}

Argument Command::text(const std::string& name, std::string& value, const std::string& help) {
    return Argument(app_.add_option(name, value, help));
}

Argument Command::text(const std::string& name, std::optional<std::string>& value,
                       const std::string& help) {
    return Argument(app_.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, help));
}

Argument Command::texts(const std::string& name, std::vector<std::string>& values,
                        const std::string& help) {
    return Argument(app_.add_option(name, values, help)->allow_extra_args(!name.starts_with('-')));
}

Argument Command::number(const std::string& name, int& value, Range range,
                         const std::string& meaning) {
    CLI::Option* option = add_number(app_, name, value, range, meaning);
    if (value >= range.least && value <= range.most) option->default_str(std::to_string(value));
    return Argument(option);
}

Argument Command::number(const std::string& name, std::optional<int>& value, Range range,
                         const std::string& meaning) {
    return Argument(add_number(app_, name, value, range, meaning));
}

void Command::runs(std::function<void()> action) {
    app_.callback(std::move(action));
}

void Command::print(const Console& console, const std::string& text) {
    console.out << text;
}

void parse_and_run(std::vector<std::string> arguments, const std::vector<CommandSpec>& commands,
                   const Console& console) {
    check_command(arguments, commands);
    std::vector<std::shared_ptr<void>> kept;
    CLI::App app("Parlour's games, without a window.", "parlour-cli");
    app.set_version_flag("-v,--version", fmt::format("parlour-cli {}", version()));
    app.require_subcommand(0, 1);
    for (const CommandSpec& spec : commands) {
        Command command(*app.add_subcommand(spec.name, spec.help), console, kept);
        spec.declare(command);
    }

    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    try {
        app.parse(arguments);
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        throw Error(say("{0}; see parlour-cli --help", error.what()));
    }
}

void complain(const Console& console, std::string_view cause) {
    constexpr int longest_message = 5000;
    console.err << "parlour-cli: " << printable(cause, longest_message) << '\n';
}

}  // namespace parlour::cli
