#pragma once

#include "core/store/CallRecord.h"
#include "core/store/Database.h"

namespace wheelhouse {

/// An empty field does not filter.
struct CallFilter
{
    qint64 limit = 0;
    qint64 beforeSeq = 0;
    QString query;
    QString tool;
    QString agentId;
    QString sessionKey;
    QStringList states;
    bool onlyAsked = false;
};

/// The tool log, which also holds the approvals.
class CallStore
{
public:
    explicit CallStore(Database &database);

    qint64 takeSeq() { return ++m_lastSeq; }
    void save(const CallRecord &call);

    std::optional<CallRecord> find(const QString &callId) const;
    std::optional<CallRecord> findByApproval(const QString &approvalId) const;
    /// Newest first, with long arguments cut short.
    QList<CallRecord> list(const CallFilter &filter) const;
    QList<CallRecord> unfinished() const;
    /// When the agent ran the tool, `n` runs ago; 0 if it has not run it that often.
    qint64 nthLatestRunMs(const QString &agentId, const QString &tool, qint64 n) const;

    /// Removes a session's finished calls, and gives their ids.
    QStringList removeSession(const QString &sessionKey);

private:
    Database &m_database;
    qint64 m_lastSeq;
};

} // namespace wheelhouse
