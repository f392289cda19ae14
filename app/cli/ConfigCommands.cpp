#include "app/cli/Commands.h"

namespace wheelhouse {

QList<Command> configCommands()
{
    return {};
}

} // namespace wheelhouse
