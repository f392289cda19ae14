#pragma once

#include "core/base/Condition.h"
#include "core/extensions/plugins/PluginEntry.h"
#include "core/extensions/plugins/PluginRunner.h"

namespace wheelhouse {

enum class PluginHealth { Off, Idle, Running, Failed };

constexpr auto enumNames(PluginHealth /*tag*/)
{
    return std::array{"off"_L1, "idle"_L1, "running"_L1, "failed"_L1};
}

struct PluginLogLine
{
    qint64 ts = 0;
    QString text;
};

QJsonObject toJson(const PluginLogLine &line);

using RedactorSource = std::function<Redactor()>;

/// Holds the runner, health and log of each plugin that has been used. It asks no questions of trust.
class PluginSupervisor : public QObject
{
    Q_OBJECT

public:
    PluginSupervisor(Locations locations, RedactorSource redactor);

    Task<Result<QList<PluginTool>>> listTools(PluginEntry entry, std::stop_token stop);
    Task<Result<ToolResult>> call(PluginEntry entry, QString tool, QJsonObject arguments,
                                  ToolContext context);

    bool isRunning(const QString &key) const;
    PluginHealth healthOf(const PluginEntry &entry) const;
    /// Why it last broke down, unless it has worked since.
    QString failureOf(const QString &key) const { return m_states.value(key).failure; }
    QList<PluginLogLine> logOf(const QString &key) const { return m_states.value(key).log; }
    QString cacheDirOf(const QString &key) const;

    /// Ends its calls and processes, and forgets its failure.
    void stop(const QString &key);
    /// Stops each that is no longer usable, or no longer what it was started as.
    void keepOnly(const QList<PluginEntry> &entries);
    Task<> shutDown();

signals:
    void healthChanged();
    void toolsChanged(const QString &key);
    void logged(const QString &id, const wheelhouse::PluginLogLine &line);

private:
    struct Lease;
    struct State
    {
        std::shared_ptr<Lease> lease;
        QString id;
        QString basis;
        QString failure;
        QList<PluginLogLine> log;
        bool wasRunning = false;
    };

    template<typename T>
    Task<Result<T>> use(PluginEntry entry, std::stop_token stop,
                        std::function<Task<Result<T>>(PluginRunner &, std::stop_token)> work);
    std::shared_ptr<Lease> leaseFor(const PluginEntry &entry);
    void log(const QString &key, const QString &text);
    void noteHealth(const QString &key, const QString &failure);

    Locations m_locations;
    RedactorSource m_redactor;
    QHash<QString, State> m_states;
    int m_openTasks = 0;
    bool m_isShutDown = false;
    Condition m_taskEnded;
};

} // namespace wheelhouse
