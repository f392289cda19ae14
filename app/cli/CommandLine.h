#pragma once

#include "app/cli/CliCommand.h"

namespace wheelhouse {

struct ParsedCommand
{
    CommandAction action;
    Invocation::Values values;
};

/// The command to run or else, after printing the help or the mistake, the exit status.
std::expected<ParsedCommand, int> parseCommandLine(const QList<CliCommand> &commands, int argc, char **argv);

} // namespace wheelhouse
