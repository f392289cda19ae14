#include "app/cli/Commands.h"

namespace wheelhouse {

QList<CliCommand> pluginCommands()
{
    return {{"plugins", Tr::tr("Install, enable and write plugins")}};
}

} // namespace wheelhouse
