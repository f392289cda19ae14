#pragma once

#include "core/base/Result.h"

#include <QByteArray>

namespace wheelhouse {

enum class FileAccess { Default, OwnerOnly };

/// Fails with NotFound for a missing file, and refuses anything but a regular file of at most `maxBytes`.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);

/// Replaces the file atomically and creates its folders. A symlink stays one, and an existing
/// file keeps its permissions unless `access` narrows them.
Result<> writeFile(const QString &path, QByteArrayView bytes, FileAccess access = FileAccess::Default);

/// Expands a leading `~` and makes the path absolute against `base`. Leaves `..` and symlinks alone.
QString absolutePath(const QString &path, const QString &base);

/// Shortens the home folder to `~`, for display.
QString displayPath(const QString &path);

} // namespace wheelhouse
