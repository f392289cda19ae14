#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace wheelhouse {

inline constexpr qint64 largestBundleFile = 10 << 20;
inline constexpr qint64 largestBundle = 50 << 20;
inline constexpr qsizetype mostBundleEntries = 5'000;

struct BundleFile
{
    QString path; ///< Relative to the skill's folder.
    QByteArray bytes;

    QString sha256() const;
};

/// A skill's folder, as ClawHub sees it.
struct SkillBundle
{
    /// What is published and fingerprinted, in the fingerprint's order.
    QList<BundleFile> files;
    /// The hidden, ignored and linked entries, and `node_modules`. A folder stands for all in it.
    QStringList leftOut;

    /// Blocks.
    static Result<SkillBundle> read(const QString &folder);

    QString fingerprint() const;
    bool hasInstructions() const;
};

} // namespace wheelhouse
