#include "core/agent/Sessions.h"

#include "core/agent/Bootstrap.h"
#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/gate/Policies.h"

#include <QFileInfo>

namespace wheelhouse {
namespace {

constexpr qsizetype longestSessionKey = 200;
constexpr qsizetype generatedNameLength = 13;

} // namespace

Result<QString> Sessions::expandKey(const QString &key) const
{
    const QString typed = key.trimmed().toLower();
    QString full = typed.startsWith("agent:"_L1) ? typed : u"agent:%1:%2"_s.arg(defaultAgentId(), typed);
    static const QRegularExpression wellFormed(uR"(^agent:[^:/\p{C}]+:\P{C}+\z)"_s);
    if (full.size() > longestSessionKey || !wellFormed.match(full).hasMatch()) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("\"%1\" is not a session key. Use a name, or agent:<agent>:<name>, of at most "
                              "%2 characters.")
                           .arg(oneLine(key, 60), QString::number(longestSessionKey)));
    }
    return full;
}

Result<Session> Sessions::find(const QString &key) const
{
    return expandKey(key).and_then([this](const QString &full) -> Result<Session> {
        if (std::optional<Session> stored = m_store.find(full))
            return *stored;
        return failure(ErrorCode::NotFound, Tr::tr("There is no session \"%1\".").arg(full));
    });
}

Result<Session> Sessions::findOrDraft(const QString &key) const
{
    const Result<QString> full = expandKey(key);
    if (!full)
        return failure(full);
    if (std::optional<Session> stored = m_store.find(*full))
        return *stored;
    return agentSettings(m_config, full->section(u':', 1, 1)).transform([&](const AgentSettings &agent) {
        const qint64 now = nowMs();
        return Session{.key = *full, .id = newId(), .agentId = agent.id, .createdAt = now, .updatedAt = now};
    });
}

Result<Session> Sessions::draft(const QString &agentId) const
{
    return findOrDraft(u"agent:%1:%2"_s.arg(agentId.isEmpty() ? defaultAgentId() : agentId,
                                            newId().left(generatedNameLength)));
}

Result<Workplace> Sessions::workplaceOf(const Session &session) const
{
    const Result<AgentSettings> agent = agentSettings(m_config, session.agentId);
    if (!agent)
        return failure(agent);
    if (const Result<> prepared = prepareWorkspace(agent->workspace); !prepared)
        return failure(prepared);

    const QFileInfo folder(session.folder.isEmpty() ? agent->workspace : session.folder);
    if (!folder.isDir()) {
        return failure(
            ErrorCode::NotFound,
            Tr::tr("This session's folder, %1, no longer exists. Put it back, or start a new session.")
                .arg(folder.filePath()));
    }
    return Workplace{*agent, folder.canonicalFilePath()};
}

} // namespace wheelhouse
