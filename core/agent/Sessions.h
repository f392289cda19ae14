#pragma once

#include "core/config/Config.h"
#include "core/store/Store.h"

namespace wheelhouse {

/// Where and as whom a session works.
struct Workplace
{
    AgentSettings agent;
    QString folder; ///< Exists, and has its symlinks resolved.
};

/// Turns the keys that people type into sessions, and sessions into places to work.
class Sessions
{
public:
    Sessions(const Config &config, const SessionStore &store)
        : m_config(config)
        , m_store(store)
    {}

    /// The long form, `agent:<agentId>:<name>`.
    Result<QString> expandKey(const QString &key) const;
    Result<Session> find(const QString &key) const;
    /// The stored session, or else a new one that is not stored yet.
    Result<Session> findOrDraft(const QString &key) const;
    /// A new session, not stored yet. An empty id means the default agent.
    Result<Session> draft(const QString &agentId) const;

    /// Makes the agent's workspace if it is missing. A project folder that has gone is an error.
    Result<Workplace> workplaceOf(const Session &session) const;

private:
    QString defaultAgentId() const { return m_config.settings()->agents.first().id; }

    const Config &m_config;
    const SessionStore &m_store;
};

} // namespace wheelhouse
