#pragma once

#include "core/config/ConfigNode.h"

#include <QJsonArray>

namespace wheelhouse {

/// An item of a saved list, and the item of a new list that it becomes.
struct ItemPair
{
    std::optional<qsizetype> saved;  ///< Empty for an item that is added.
    std::optional<qsizetype> wanted; ///< Empty for an item that is removed.
    bool isSure = false;             ///< No other saved item can be meant, so a mask may keep its secret.
};

/// In the order of both lists. Items go by their `id`, else by their value, else by their place.
QList<ItemPair> pairItems(const ConfigNode &list, const QJsonArray &items);

} // namespace wheelhouse
