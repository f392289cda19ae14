#pragma once

#include <QJsonValue>
#include <QStringList>

namespace wheelhouse {

struct ConfigEdit
{
    QStringList path; ///< Keys in any known spelling; in a list, an index.
    QJsonValue value; ///< Undefined removes the key.
};

} // namespace wheelhouse
