#include "core/base/Ids.h"

#include <QDateTime>
#include <QUuid>

namespace wheelhouse {

QString newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

qint64 nowMs()
{
    return QDateTime::currentMSecsSinceEpoch();
}

} // namespace wheelhouse
