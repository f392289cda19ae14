#pragma once

#include "app/desktop/sessions/Drafts.h"
#include "app/desktop/sessions/SkillCompleter.h"

#include <QQmlEngine>

namespace wheelhouse {

/// What the user writes to a session, and the starting and stopping of its turns. Text that does
/// not reach a model returns to the draft of the session that it was meant for.
class Composer : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SessionsController.")
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(wheelhouse::SkillCompleter *completer READ completer CONSTANT)
    /// Why the last action in this session failed, and the error's code.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString problemCode READ problemCode NOTIFY problemChanged)

public:
    explicit Composer(ApiClient &client, QObject *parent = nullptr);
    ~Composer() override;

    Drafts &drafts() { return m_drafts; }
    SkillCompleter *completer() { return &m_completer; }
    void open(const QString &sessionKey);

    QString text() const { return m_drafts.text(m_sessionKey); }
    void setText(const QString &text) { m_drafts.setText(m_sessionKey, text); }
    QString problem() const { return m_problems.value(m_sessionKey).message; }
    QString problemCode() const { return nameOf(m_problems.value(m_sessionKey).code); }

    Q_INVOKABLE void send();
    Q_INVOKABLE void retry();
    /// Ends the running turn, and takes back all queued messages.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void takeBack(const QString &runId);
    Q_INVOKABLE void dismissProblem();

signals:
    void textChanged();
    void problemChanged();

private:
    struct Outgoing
    {
        QString sessionKey;
        QString text;
        QString idempotencyKey;

        bool operator==(const Outgoing &) const = default;
    };

    /// Calls a method for the open session, and keeps a refusal as that session's problem.
    void callSession(const QString &method, QJsonObject params, const ApiClient::ReplyHandler &handler = {});
    void abort(const QJsonObject &params);

    ApiClient &m_client;
    QString m_sessionKey;
    Drafts m_drafts;
    SkillCompleter m_completer;
    QHash<QString, Error> m_problems;
    QList<Outgoing> m_unconfirmed;
    /// A lost connection hides whether this arrived, so sending it again keeps its key.
    Outgoing m_uncertain;
};

} // namespace wheelhouse
