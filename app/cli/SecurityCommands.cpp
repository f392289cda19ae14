#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> securityCommands()
{
    return {};
}

} // namespace wheelhouse
