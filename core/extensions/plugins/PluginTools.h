#pragma once

#include "core/extensions/plugins/PluginRegistry.h"
#include "core/tools/ToolSource.h"

#include <QTimer>

namespace wheelhouse {

/// The plugins' tools, as the gate and the model see them. It runs a plugin only for a call, or to learn
/// tools that it has never listed.
class PluginTools : public QObject, public ToolSource
{
public:
    explicit PluginTools(PluginRegistry &registry);

    Task<> refresh(QString folder) override;
    QList<ToolSpec> specs(const QString &folder, bool inSandbox) const override;
    const PluginToolNames &names() const override { return m_registry.toolNames(); }
    QString resolve(const QString &name, const QString &folder) const override;
    Result<PreparedCall> prepare(const QString &name, const QString &folder, const QString &text,
                                 const ToolContext &context) override;

    /// Those of all enabled plugins, whatever folder they serve.
    QList<ToolSpec> allSpecs() const;
    /// Has the plugin list its tools now, if only it can.
    Task<Result<>> relist(QString id, std::stop_token stop = {});
    /// Ends every plugin's calls and processes.
    Task<> shutDown();

private:
    std::pair<const PluginEntry *, const NamedTool *> find(const QString &name, const QString &folder) const;
    Task<ToolResult> run(QString id, QString tool, QJsonObject arguments, ToolContext context);
    void startListing(const QString &id);
    void relistSoon(const QString &key);
    void relistStale();

    PluginRegistry &m_registry;
    QHash<QString, QString> m_tried; ///< The basis on which each plugin was last asked for its tools.
    int m_openListings = 0;
    QSet<QString> m_stale;   ///< The keys of those that are to list again.
    QSet<QString> m_awaited; ///< The ids of those whose lists a turn still waits for.
    QTimer m_patience;
    QTimer m_relisting;
    Condition m_listingEnded;
    std::stop_source m_stopping;
};

} // namespace wheelhouse
