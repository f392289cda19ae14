#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace wheelhouse {

/// The patterns of a `.gitignore`. Letter case does not count, as in the `clawhub` command.
class IgnoreRules
{
public:
    void add(const QString &fileText);
    /// For a relative path, none of whose folders is ignored.
    bool ignores(const QString &path, bool isFolder) const;

private:
    struct Rule
    {
        QByteArrayList names; ///< Each a glob, or `**`.
        bool isException = false;
        bool needsFolder = false;
    };

    QList<Rule> m_rules;
};

} // namespace wheelhouse
