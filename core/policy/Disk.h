#pragma once

#include <QStringList>

namespace wheelhouse {

/// True if `path` is `folder` or lies below it. Both are clean and absolute.
bool isWithin(QStringView path, QStringView folder);

QStringView fileNameOf(QStringView path);
QString parentOf(const QString &path);

/// Where the kernel would arrive from `folder`, which is already resolved. The path need not exist.
/// Links under /proc are left alone, since they lead elsewhere for each process.
QString followPath(const QString &path, const QString &folder = {});

bool exists(const QString &path);

/// The names that a shell may put in place of the glob. Each folder entry that it looks at is taken from
/// `budget`, and it gives up with the budget below zero.
QStringList expandGlob(const QString &glob, const QString &folder, int &budget);

/// Drops the backslashes that mark characters of a glob as plain.
QString unescapeGlob(QStringView glob);

} // namespace wheelhouse
