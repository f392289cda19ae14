#pragma once

#include "core/base/Result.h"

#include <stop_token>

namespace wheelhouse {

struct ArchiveLimits
{
    qint64 bytes = 256 << 20;   ///< Of all files together, once unpacked.
    qsizetype entries = 20'000; ///< Files and folders, also those that a path only implies.
    qsizetype depth = 32;       ///< Names in one path.
};

struct UnpackOptions
{
    ArchiveLimits limits;
    bool dropsTopFolder = false; ///< Such as the `package` of an npm tarball.
    std::stop_token stop;
};

/// Unpacks a ZIP, tar or gzipped tar into `folder`, which must not exist yet. Refuses the whole archive
/// for a path that leads outside, a link, a special file or a passed limit, and then leaves no folder.
/// Of a file's mode, only whether it is executable is kept. Blocks.
Result<> unpackArchive(QByteArrayView bytes, const QString &folder, const UnpackOptions &options = {});

} // namespace wheelhouse
