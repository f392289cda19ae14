#pragma once

#include <QString>

#include <functional>

namespace wheelhouse {

/// Sets a few megabytes aside as a file, for a last write on a disk that has filled up since.
void keepSpareRoom(const QString &path);

/// Calls `write`. If that fails, gives the room back and calls it again.
bool writeIntoSpareRoom(const QString &path, const std::function<bool()> &write);

} // namespace wheelhouse
