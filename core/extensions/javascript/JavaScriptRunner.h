#pragma once

#include "core/extensions/plugins/PluginRunner.h"
#include "core/extensions/process/JsonLinesChild.h"

#include <QTimer>

namespace wheelhouse {

/// One OpenClaw plugin or OpenCode tool file, in a Node process of its own. The other end, and the
/// messages, are in resources/plugin-host/host.js.
class JavaScriptRunner : public PluginRunner
{
    Q_OBJECT

public:
    JavaScriptRunner(const Plugin &plugin, const PluginSetup &setup);

    Task<Result<QList<PluginTool>>> listTools(std::stop_token stop) override;
    Task<Result<ToolResult>> call(QString tool, QJsonObject arguments, ToolContext context) override;
    bool isRunning() const override { return m_child.isRunning(); }

private:
    Task<Result<QJsonObject>> ask(QJsonObject message, std::stop_token stop);
    void take(const QJsonObject &message);
    void cancel(qint64 id);
    void breakDown(const QString &reason);

    const PluginSetup m_setup;
    const QStringList m_optionalTools;
    JsonLinesChild m_child;
    /// Runs from a cancellation until the host confirms it, which a tool that spins never lets it do.
    QTimer m_cancelGrace;
    QHash<qint64, const ToolContext *> m_calls; ///< By ticket.
    qint64 m_lastTicket = 0;
};

} // namespace wheelhouse
