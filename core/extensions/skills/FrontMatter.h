#pragma once

#include "core/base/Result.h"

#include <QHash>
#include <QJsonValue>

namespace wheelhouse {

/// The YAML between two `---` lines at the top of a Markdown file. Each key is read by itself,
/// so that a slip in one value, which published skills often have, costs no other.
class FrontMatter
{
public:
    /// A file without front matter is all body.
    static Result<FrontMatter> split(const QByteArray &file);

    /// As JSON5 if it is that, else as YAML with every scalar a string, else as it is written.
    QJsonValue value(QLatin1StringView key) const;
    /// The value as a string, even if it looks like a list or a map.
    QString text(QLatin1StringView key) const;
    const QString &body() const { return m_body; }

private:
    QHash<QString, QString> m_written; ///< All that follows each key's colon.
    QString m_body;
};

} // namespace wheelhouse
