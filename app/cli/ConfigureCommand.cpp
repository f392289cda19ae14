#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> configureCommands()
{
    return {};
}

} // namespace wheelhouse
