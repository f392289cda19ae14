#pragma once

#include <QString>

namespace wheelhouse {

/// A random UUID.
QString newId();

/// Milliseconds since the Unix epoch: the unit of every time that is stored or sent.
qint64 nowMs();

} // namespace wheelhouse
