#pragma once

#include "core/base/Redactor.h"

#include <QMap>

namespace wheelhouse {

using Environment = QMap<QByteArray, QByteArray>;

/// Our own environment without secrets, and without whatever would make bash or Git do something other than
/// what the policy judged.
Environment childEnvironment(const Redactor &redactor);

} // namespace wheelhouse
