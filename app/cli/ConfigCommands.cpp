#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> configCommands()
{
    return {};
}

} // namespace wheelhouse
