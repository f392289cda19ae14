#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> pluginAuthoringCommands()
{
    return {};
}

} // namespace wheelhouse
