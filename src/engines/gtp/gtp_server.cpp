#include <ostream>

#include "core/text.h"
#include "core/version.h"
#include "engines/command_reader.h"
#include "engines/gtp/gtp_session.h"
#include "engines/serve.h"

namespace parlour::engines {
namespace {

/// The line without its comment and control characters, as section 3.1 of GTP 2 has it.
std::vector<std::string> words_of_command(std::string line) {
    line = line.substr(0, line.find('#'));
    std::erase_if(line,
                  [](unsigned char byte) { return (byte < ' ' && byte != '\t') || byte == 127; });
    const auto parts = words(line);
    return {parts.begin(), parts.end()};
}

GtpCommands commands_for(const GameModel& game);

GtpCommands administrative_commands() {
    using Arguments = const GtpArguments&;
    return {{"protocol_version", [](GtpSession&, Arguments) { return std::string("2"); }},
            {"name", [](GtpSession&, Arguments) { return std::string("Parlour"); }},
            {"version", [](GtpSession&, Arguments) { return std::string(version()); }},
            {"quit", [](GtpSession&, Arguments) { return std::string(); }},
            {"known_command",
             [](GtpSession& session, Arguments arguments) {
                 const bool known = commands_for(*session.calling.game).contains(arguments.word(0));
                 return std::string(known ? "true" : "false");
             }},
            {"list_commands", [](GtpSession& session, Arguments) {
                 std::vector<std::string> names;
                 for (const auto& [name, command] : commands_for(*session.calling.game))
                     names.push_back(name);
                 return join(names, "\n");
             }}};
}

GtpCommands commands_for(const GameModel& game) {
    GtpCommands commands = administrative_commands();
    commands.merge(playing_commands());
    commands.merge(game.id == "go" ? go_commands() : reversi_commands());
    return commands;
}

}  // namespace

void serve_gtp(const Calling& calling, std::istream& in, std::ostream& out) {
    const GtpCommands commands = commands_for(*calling.game);
    GtpSession session{calling};
    for (std::string name; name != "quit" && out;) {
        std::string id;
        try {
            const auto line = read_command(in);
            if (!line) return;
            std::vector<std::string> parts = words_of_command(*line);
            if (parts.empty()) continue;
            auto next = parts.begin();
            if (next->find_first_not_of("0123456789") == std::string::npos) id = *next++;
            name = next == parts.end() ? "" : lower_case(*next++);
            if (!commands.contains(name)) throw Error(verbatim("unknown command"));
            const std::string response =
                commands.at(name)(session, GtpArguments({next, parts.end()}));
            out << '=' << id << ' ' << response;
        } catch (const Error& error) {
            out << '?' << id << ' ' << error.what();
        }
        out << "\n\n" << std::flush;
    }
}

}  // namespace parlour::engines
