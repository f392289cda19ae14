#pragma once

#include "core/api/permissions/Draft.h"
#include "core/store/GrantStore.h"

namespace wheelhouse::review {

/// What the log keeps of a call's way through the policy.
struct PastCall
{
    QString callId;
    QString agentId;
    QString sessionKey;
    QString tool;
    QString summary;
    QString answer; ///< The person's decision on the call as it stands here, if there was one.
    QString judged; ///< JSON, left as text so that another thread can parse it.
};

/// The latest calls that reached the policy, newest first.
QList<PastCall> pastCalls(Database &database);

/// Puts requests to the policies of one version of the config.
class Rehearsal
{
public:
    Rehearsal(const Draft &draft, QList<StoredGrant> grants)
        : m_draft(draft)
        , m_grants(std::move(grants))
    {}

    /// Nothing if the agent is gone.
    std::optional<Verdict> judge(const QString &agentId, const QString &sessionKey, PolicyRequest request);
    std::optional<Verdict> judge(const PastCall &call);

private:
    const Draft &m_draft;
    QList<StoredGrant> m_grants;
    QHash<std::pair<QString, QString>, Policy> m_policies;
};

PolicyRequest requestOf(const PastCall &call);

/// How many of the calls each rule had a say in, by source and pattern.
QHash<std::pair<QString, QString>, int> ruleHits(const QList<PastCall> &calls);

/// The calls on which the two disagree, grouped by how: `[{from, to, count, text, calls}]`.
QJsonArray replay(const QList<PastCall> &calls, Rehearsal &before, Rehearsal &after);

} // namespace wheelhouse::review
