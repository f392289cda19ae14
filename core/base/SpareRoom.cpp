#include "core/base/SpareRoom.h"

#include <QFile>

#include <fcntl.h>

namespace wheelhouse {

void keepSpareRoom(const QString &path)
{
    constexpr qint64 roomBytes = 2 << 20;
    QFile file(path);
    if (file.size() < roomBytes && file.open(QIODevice::WriteOnly)
        && fallocate(file.handle(), 0, 0, roomBytes) != 0)
        file.remove();
}

bool writeIntoSpareRoom(const QString &path, const std::function<bool()> &write)
{
    return write() || (QFile::remove(path) && write());
}

} // namespace wheelhouse
