#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> agentListCommands()
{
    return {};
}

} // namespace wheelhouse
