#pragma once

#include "core/extensions/plugins/PluginEntry.h"

namespace wheelhouse {

// Where two want the same name, the one that was enabled first keeps it. So a newcomer never comes by
// another's settings, secrets or rules.

void assignPluginIds(QList<PluginEntry> &entries);

/// Gives each tool a name that every provider accepts, and that no built-in tool and no other tool of the
/// same session has.
void assignToolNames(QList<PluginEntry> &entries);

PluginToolNames toolNamesOf(const QList<PluginEntry> &entries);

} // namespace wheelhouse
