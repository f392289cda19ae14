#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace wheelhouse {

/// The bytes of files, by absolute path.
using FileTexts = QMap<QString, QByteArray>;

} // namespace wheelhouse
