#pragma once

#include "core/extensions/plugins/Plugin.h"
#include "core/tools/Tool.h"
#include "core/tools/commands/Environment.h"

namespace wheelhouse {

/// What a person has given a plugin to run with.
struct PluginSetup
{
    QJsonObject config;      ///< Checked against its schema, with defaults and secrets put in.
    Environment environment; ///< Whole: ours without secrets, and those variables granted to it.
    QString cacheDir;        ///< Ours, for it alone.
    QString node;            ///< The program that hosts JavaScript.
    std::chrono::seconds callTimeout{120};
};

/// One enabled plugin at work. Making one starts nothing. It starts what it needs on first use,
/// stops what crashes, hangs or floods, and starts it again on the next use. Destroying it ends
/// its processes, and its owner does so only when no task of it is open.
class PluginRunner : public QObject
{
    Q_OBJECT

public:
    virtual Task<Result<QList<PluginTool>>> listTools(std::stop_token stop) = 0;
    /// A failure is the plugin's breakdown; a tool's own error is a result. The caller bounds
    /// the text and masks secrets in it.
    virtual Task<Result<ToolResult>> call(QString tool, QJsonObject arguments, ToolContext context) = 0;
    /// Whether a process or connection of it is up.
    virtual bool isRunning() const = 0;

signals:
    void toolsChanged();
    /// A line for its log: what it wrote to standard error, or what we have to say of it.
    void logged(const QString &line);
    /// It crashed, hung or flooded, and was stopped.
    void brokeDown(const QString &reason);
};

} // namespace wheelhouse
