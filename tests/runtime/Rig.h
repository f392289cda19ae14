#pragma once

#include "core/client/RuntimeLink.h"
#include "tests/support/ScriptedModel.h"
#include "tests/support/Testing.h"

#include <QProcess>

namespace wheelhouse::testing {

/// A scratch config, state and workspace, a scripted model, and a link to their real runtime.
class Rig : public QObject
{
public:
    Rig();
    ~Rig() override;

    /// Writes the config: the scripted model and a free port, with `extra` JSON5 members at the top level.
    void configure(const QByteArray &extra = {});
    /// Attaches to the runtime if one runs, and else hosts it in this process.
    void connectLink();
    void closeLink() { m_link.reset(); }
    /// Runs `wheelhouse gateway` as a process of its own, and attaches to it.
    void startGateway();
    /// Starts one of our programs on this rig's files.
    std::unique_ptr<QProcess> start(const QStringList &arguments, const QString &program = u"wheelhouse"_s,
                                    const std::function<void()> &inChild = {}) const;

    Reply call(const QString &method, const QJsonObject &params = {});
    /// The reply of a call that must succeed.
    QJsonValue must(const QString &method, const QJsonObject &params = {});
    /// Returns the run's id.
    QString send(const QString &text, const QString &session = u"main"_s);
    /// Sends a message to which the model answers by running the command, and then with "done".
    QString askToRun(const QString &command, const QString &session = u"main"_s);
    QJsonValue waitForEnd(const QString &runId);
    QJsonValue turn(const QString &text, const QString &session = u"main"_s);
    QJsonValue waitForApproval();
    Reply resolve(const QJsonValue &approval, const QString &decision, const QJsonObject &extra = {});
    QJsonArray history(const QString &session = u"main"_s);
    QJsonValue latestCall();
    /// The last message of the model's latest request.
    QString lastToldToModel() const;

    QList<QJsonObject> events(const QString &name) const { return m_events.value(name); }
    /// All that `chat` deltas have carried.
    QString streamed() const;

    Scratch files;
    ScriptedModel model;
    const Locations locations{files.path(u"config.json"_s), files.path(u"state"_s)};
    const quint16 port;
    std::unique_ptr<QProcess> gateway;

private:
    std::unique_ptr<RuntimeLink> m_link;
    QHash<QString, QList<QJsonObject>> m_events;
};

/// Runs the event loop until the process has ended, so that the scripted model can answer it.
[[nodiscard]] bool finishes(QProcess &process);
bool isAlive(qint64 pid);

/// The arguments of an `exec` call.
QString execArguments(const QString &command);

inline constexpr auto trustAll = "tools: {exec: {security: 'full', ask: 'off'}},";
inline constexpr auto rigToken = "a-token-for-the-tests";
inline constexpr auto rigKey = "a-provider-key-for-the-tests";

} // namespace wheelhouse::testing
