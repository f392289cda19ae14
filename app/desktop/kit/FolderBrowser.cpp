#include "app/desktop/kit/FolderBrowser.h"

#include "core/base/Files.h"

#include <QDir>

namespace wheelhouse {

namespace {

QString asTypedFolder(const QString &path)
{
    const QString shown = displayPath(QDir::cleanPath(path));
    return shown.endsWith(u'/') ? shown : shown + u'/';
}

} // namespace

FolderBrowser::FolderBrowser(QObject *parent)
    : QObject(parent)
{
    connect(this, &FolderBrowser::pathChanged, this, &FolderBrowser::scan);
}

QString FolderBrowser::resolvedPath() const
{
    return QDir::cleanPath(absolutePath(m_path.trimmed(), QDir::homePath()));
}

QString FolderBrowser::pathInto(const QString &name) const
{
    return asTypedFolder(QDir(listedFolder()).filePath(name));
}

QString FolderBrowser::pathAbove() const
{
    return asTypedFolder(QFileInfo(resolvedPath()).path());
}

void FolderBrowser::scan()
{
    m_disk.cancel();
    m_disk.run(
        [folder = listedFolder(), start = typedName()] {
            const QDir::Filters hidden = start.startsWith(u'.') ? QDir::Hidden : QDir::Filters();
            QStringList names =
                QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | hidden, QDir::IgnoreCase);
            names.removeIf(
                [&start](const QString &name) { return !name.startsWith(start, Qt::CaseInsensitive); });
            return names;
        },
        [this](const QStringList &names) {
            m_folders = names;
            emit foldersChanged();
        });
}

QString FolderBrowser::typedName() const
{
    return m_path.section(u'/', -1);
}

QString FolderBrowser::listedFolder() const
{
    return absolutePath(m_path.chopped(typedName().size()).trimmed(), QDir::homePath());
}

} // namespace wheelhouse
