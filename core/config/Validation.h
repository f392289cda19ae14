#pragma once

#include "core/config/ConfigIssue.h"
#include "core/config/ConfigNode.h"

namespace wheelhouse {

/// Everything in which the config differs from its schema.
QList<ConfigIssue> validate(const ConfigNode &root);

} // namespace wheelhouse
