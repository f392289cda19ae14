#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace wheelhouse {

enum class PluginFormat { Workova, OpenClaw, OpenCode, Mcp };

constexpr auto enumNames(PluginFormat /*tag*/)
{
    return std::array{"workova"_L1, "openclaw"_L1, "opencode"_L1, "mcp"_L1};
}

struct PluginTool
{
    QString name; ///< As the plugin calls it.
    QString description;
    QByteArray parameters;     ///< A JSON Schema, as compact text in the author's order.
    bool optional = false;     ///< Not offered until a permission setting names it.
    QString runs;              ///< The command line that a call starts, if it starts one. Holds no secret.
    bool servesHost = true;    ///< Whether the plugin gives it to sessions that have no sandbox.
    bool servesSandbox = true; ///< Whether it gives it to those that have one.

    bool serves(bool inSandbox) const { return inSandbox ? servesSandbox : servesHost; }
};

/// What can be known of a plugin from its files, without running any of it.
struct Plugin
{
    QString id;
    QString name;
    QString version;
    QString description;
    PluginFormat format = PluginFormat::Workova;
    QString kind = u"tool"_s;
    QString path;            ///< Its folder, or its one file. Empty for an MCP server.
    QByteArray configSchema; ///< A JSON Schema, as text in the author's order. Empty if it has no settings.
    QStringList secretKeys;  ///< The settings that are secret, as dotted paths.
    QStringList runs;        ///< In plain words or as command lines: what enabling it lets run.
    QStringList asksFor;     ///< The permissions that it declares.
    QStringList skillFolders;
    std::optional<QList<PluginTool>> tools; ///< Unset if only running it can tell.
    QString problem;                        ///< Why it cannot be used, with the remedy.
    QJsonObject own;                        ///< Whatever else its format needs to open it.
};

} // namespace wheelhouse
