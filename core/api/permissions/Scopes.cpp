#include "core/api/permissions/Scopes.h"

#include "core/config/ReadSettings.h"

#include <QJsonArray>

namespace wheelhouse::review {

QList<ConfigNode> scopesOf(const ConfigNode &root, const QString &agentId)
{
    if (agentId.isEmpty())
        return {root, root.at({u"agents"_s, u"defaults"_s})};
    return {root.at({u"agents"_s, u"entries"_s, agentId})};
}

QList<RuleScope> everyScope(const ConfigNode &root)
{
    QList<RuleScope> scopes;
    for (const ConfigNode &shared : scopesOf(root, {}))
        scopes.append({shared, {}});
    for (const ConfigNode &entry : root.at({u"agents"_s, u"entries"_s}).members())
        scopes.append({entry, entry.key()});
    return scopes;
}

PermissionSettings sharedPermissions(const ConfigNode &root)
{
    PermissionSettings permissions;
    for (const ConfigNode &scope : scopesOf(root, {}))
        addPermissions(permissions, scope);
    return permissions;
}

ConfigEdit removalOf(const ConfigNode &node)
{
    return {node.keys, QJsonValue::Undefined};
}

ConfigEdit appendTo(const ConfigNode &list, const QString &text)
{
    if (list.isSet() && list.json->isList())
        return {list.keys + QStringList{QString::number(list.json->children.size())}, text};
    return {list.keys, QJsonArray::fromStringList(list.texts() << text)};
}

Edits removalsFrom(const ConfigNode &list, const std::function<bool(const QString &)> &matches)
{
    Edits edits;
    // Last first, so that each index still holds when its turn comes.
    for (const ConfigNode &item : list.isSet() && list.json->isList() ? list.members() : QList{list}) {
        if (item.isSet() && matches(item.given().toString()))
            edits.prepend(removalOf(item));
    }
    return edits;
}

} // namespace wheelhouse::review
