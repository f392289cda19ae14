#include "core/policy/SearchPath.h"

#include "core/policy/Disk.h"

#include <QStandardPaths>

namespace wheelhouse {

SearchPath::SearchPath()
{
    for (const QString &folder : qEnvironmentVariable("PATH").split(u':')) {
        if (folder.startsWith(u'/'))
            m_folders += followPath(folder);
    }
}

QString SearchPath::shortName(const QString &program) const
{
    if (!program.startsWith(u'/') || m_folders.isEmpty())
        return program;
    const QString name = fileNameOf(program).toString();
    const QString found = QStandardPaths::findExecutable(name, m_folders);
    return !found.isEmpty() && parentOf(found) == followPath(parentOf(program)) ? name : program;
}

} // namespace wheelhouse
