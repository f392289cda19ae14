#pragma once

#include "app/cli/Command.h"

namespace wheelhouse {

// One file each. docs/cli.md describes the commands.
QList<Command> agentCommands();
QList<Command> configCommands();
QList<Command> gatewayCommands();
QList<Command> onboardCommands();
QList<Command> permissionCommands();
QList<Command> toolCommands();

} // namespace wheelhouse
