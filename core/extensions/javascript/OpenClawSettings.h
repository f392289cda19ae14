#pragma once

#include "core/config/Json5.h"
#include "core/extensions/plugins/Plugin.h"

namespace wheelhouse {

/// Takes the settings' schema and their secrets from a manifest's `configSchema` and `uiHints`.
void readOpenClawSettings(const Json5Node &manifest, Plugin &plugin);

} // namespace wheelhouse
