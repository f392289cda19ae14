#include "app/cli/CommandLine.h"

#include "app/cli/LineMistake.h"
#include "app/cli/Terminal.h"
#include "core/base/Version.h"

#include <CLI/CLI.hpp>

namespace wheelhouse {
namespace {

constexpr int usageErrorStatus = 2;

void declareOption(CLI::App &parser, const CommandOption &option)
{
    const std::string help = option.help.toStdString();
    if (option.kind == CommandOption::Flag) {
        // Else --yes=false would count as --yes.
        parser.add_flag(option.names, help)->disable_flag_override();
        return;
    }
    CLI::Option *declared =
        parser.add_option(option.names, help)->required(option.kind == CommandOption::Required);
    if (option.kind == CommandOption::Repeated)
        declared->take_all()->expected(1, declared->get_positional() ? -1 : 1);
}

/// The words that CLI11 adds to a help text.
void translateHelp(CLI::App &program)
{
    program.option_defaults()->group(Tr::tr("Options").toStdString());
    program.group(Tr::tr("Subcommands").toStdString());
    program.set_help_flag("-h,--help", Tr::tr("Print this help message and exit").toStdString());
    program.set_version_flag("--version", version().toStdString(),
                             Tr::tr("Print the version and exit").toStdString());
    program.get_formatter()->label(
        "Usage", Tr::tr("Usage", "Before the form of a command, in its help").toStdString());
    program.get_formatter()->label("Positionals",
                                   Tr::tr("Positionals", "Arguments with no option's name").toStdString());
    program.get_formatter()->label("REQUIRED", Tr::tr("REQUIRED").toStdString());
}

Invocation::Values givenValues(const CLI::App &parser)
{
    Invocation::Values values;
    for (const CLI::Option *option : parser.get_options()) {
        for (const std::string &value : option->results())
            values[QString::fromStdString(option->get_single_name())].append(QString::fromStdString(value));
    }
    return values;
}

} // namespace

std::expected<ParsedCommand, int> parseCommandLine(const QList<CliCommand> &commands, int argc, char **argv)
{
    CLI::App program(
        Tr::tr("A control center for AI agents. With no command, opens the window.").toStdString(),
        "wheelhouse");
    translateHelp(program);
    program.require_subcommand(0, 1);

    QHash<const CLI::App *, CommandAction> actions;
    for (const CliCommand &command : commands) {
        const QList<QByteArray> words = command.words.split(' ');
        CLI::App *group = words.size() > 1 ? program.get_subcommand(words.first().toStdString()) : &program;
        // A name with a colon is taken only afterwards.
        CLI::App *parser =
            group->add_subcommand("new", command.help.toStdString())->name(words.last().toStdString());
        for (const CommandOption &option : command.options)
            declareOption(*parser, option);
        actions.insert(parser, command.action);
    }

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success &request) {
        return std::unexpected(program.exit(request));
    } catch (const CLI::ParseError &) {
        terminal::tell(describeMistake(program, QCoreApplication::arguments()));
        return std::unexpected(usageErrorStatus);
    }

    const CLI::App *chosen = chosenCommands(program).last();
    if (const CommandAction action = actions.value(chosen))
        return ParsedCommand{action, givenValues(*chosen)};
    std::cerr << program.help();
    return std::unexpected(usageErrorStatus);
}

} // namespace wheelhouse
