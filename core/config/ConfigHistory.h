#pragma once

#include "core/base/Result.h"
#include "core/config/FileTexts.h"

namespace wheelhouse {

/// The config's earlier versions, each in a file that only the user can read.
class ConfigHistory
{
public:
    static constexpr qsizetype mostVersions = 50;

    struct Version
    {
        QString id;
        qint64 replacedAtMs = 0;
    };

    explicit ConfigHistory(QString folder);

    /// Newest first.
    QList<Version> versions() const;
    Result<FileTexts> read(const QString &id) const;
    bool mentions(const QByteArray &text) const;

    /// Keeps a version unless it is the newest already, and gives those that made room for it.
    QList<FileTexts> add(const FileTexts &texts, const QString &hash);

private:
    QString pathOf(const QString &id) const;

    QString m_folder;
};

} // namespace wheelhouse
