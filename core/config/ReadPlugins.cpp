#include "core/config/ReadSettings.h"

#include <QJsonArray>

namespace wheelhouse {
namespace {

/// A value that the schema does not describe, with variables and secrets put in.
QJsonValue resolvedValue(const ConfigNode &node, const ResolvedSecrets &secrets)
{
    if (!node.json)
        return QJsonValue::Undefined;
    if (node.isSecret() && (node.json->isString() || node.json->find(u"source")))
        return secrets.values.contains(node.json) ? QJsonValue(secrets.values[node.json])
                                                  : QJsonValue::Undefined;
    if (node.json->isList()) {
        QJsonArray items;
        for (const ConfigNode &item : node.members())
            items.append(resolvedValue(item, secrets));
        return items;
    }
    if (!node.json->isObject())
        return node.json->isString() ? node.given() : node.json->scalar;
    QMap<QString, QJsonValue> members;
    for (const ConfigNode &member : node.members())
        members.insert(member.key(), resolvedValue(member, secrets));
    return objectOf(members);
}

PluginChoices readChoices(const ConfigNode &entry, const ResolvedSecrets &secrets)
{
    PluginChoices choices{.config = resolvedValue(entry[u"config"_s], secrets).toObject()};
    if (const QJsonValue enabled = entry[u"enabled"_s].value(); enabled.isBool())
        choices.enabled = enabled.toBool();
    for (const ConfigNode &variable : entry[u"env"_s].members()) {
        if (const QJsonValue value = resolvedValue(variable, secrets);
            variable.isSet() && !value.isUndefined())
            choices.variables.insert(variable.key(), value.toVariant().toString());
    }
    return choices;
}

McpServerSettings readServer(const ConfigNode &node, const Locations &locations,
                             const ResolvedSecrets &secrets)
{
    McpServerSettings server{.id = node.key(),
                             .included = node.at({u"toolFilter"_s, u"include"_s}).texts(),
                             .excluded = node.at({u"toolFilter"_s, u"exclude"_s}).texts(),
                             .choices = readChoices(node, secrets)};
    server.choices.callTimeout = std::chrono::ceil<std::chrono::seconds>(
        std::chrono::milliseconds(node[u"requestTimeoutMs"_s].value().toInt()));
    for (const QString &key : {u"command"_s, u"url"_s, u"headers"_s})
        server.connection.insert(key, resolvedValue(node[key], secrets));
    if (node[u"args"_s].isSet())
        server.connection["args"_L1] = QJsonArray::fromStringList(node[u"args"_s].texts());
    if (const QString folder = node[u"cwd"_s].given().toString(); !folder.isEmpty())
        server.connection["cwd"_L1] = configuredPath(folder, locations);
    return server;
}

} // namespace

PluginSettings readPlugins(const ConfigNode &root, const Locations &locations, const ResolvedSecrets &secrets)
{
    const ConfigNode node = root[u"plugins"_s];
    const ConfigNode custom = root.at({u"tools"_s, u"custom"_s});
    PluginSettings plugins{.enabled = node[u"enabled"_s].value().toBool(),
                           .customTools = custom[u"enabled"_s].value().toBool(),
                           .customPaths = custom[u"paths"_s].texts(),
                           .node = node[u"node"_s].value().toString()};
    if (plugins.node.contains(u'/'))
        plugins.node = configuredPath(plugins.node, locations);
    for (const QString &path : node.at({u"load"_s, u"paths"_s}).texts())
        plugins.paths += configuredPath(path, locations);
    for (const ConfigNode &entry : node[u"entries"_s].members()) {
        PluginChoices &choices = plugins.entries[entry.key()] = readChoices(entry, secrets);
        choices.callTimeout = std::chrono::seconds(entry[u"timeoutSeconds"_s].value().toInt());
    }
    for (const ConfigNode &server : root.at({u"mcp"_s, u"servers"_s}).members()) {
        if (server.isSet())
            plugins.servers += readServer(server, locations, secrets);
    }
    return plugins;
}

} // namespace wheelhouse
