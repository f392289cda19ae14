#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> doctorCommands()
{
    return {};
}

} // namespace wheelhouse
