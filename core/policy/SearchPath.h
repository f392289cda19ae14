#pragma once

#include <QStringList>

namespace wheelhouse {

/// The folders of PATH, as they were when this was made.
class SearchPath
{
public:
    SearchPath();

    /// `git` for `/usr/bin/git` if that is the `git` that a shell would find. Anything else stays as it is.
    QString shortName(const QString &program) const;
    bool hasFolder(const QString &resolvedFolder) const { return m_folders.contains(resolvedFolder); }

private:
    QStringList m_folders;
};

} // namespace wheelhouse
