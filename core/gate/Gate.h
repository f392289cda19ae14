#pragma once

#include "core/gate/Approvals.h"
#include "core/gate/Confiner.h"
#include "core/gate/KnownSecrets.h"
#include "core/gate/Pause.h"
#include "core/gate/Policies.h"
#include "core/tools/Toolbox.h"

namespace wheelhouse {

struct Question;

struct CallRequest
{
    ToolCall call;
    QString agentId;
    QString sessionKey;
    QString sessionTitle;
    QString runId;
    QString workspace; ///< Absolute, with symlinks resolved.
    std::stop_token stop;
    QJsonObject ledBy; ///< For the approval card: `ledBy` of docs/api.md.
};

/// The one way to a tool: validate, decide, ask, confine, run, record.
class Gate
{
public:
    /// Closes the calls that the last process left unfinished, except those that a turn waits on.
    Gate(const Config &config, Store &store, const Toolbox &toolbox, Approvals &approvals, Pause &pause,
         KnownSecrets &secrets, EventBus &events);

    /// A call that is already on record continues from there, and never runs twice. The record
    /// that comes back has ended, unless the runtime stopped while it waited for a person.
    Task<CallRecord> pass(CallRequest request);
    /// Records that a call will not run. One that has already ended stays as it is.
    CallRecord skip(const CallRequest &request, const QString &why);

    /// The tools that the agent's model is told of.
    Result<QList<ToolSpec>> offeredTools(const QString &agentId);
    /// What `pass` would decide, without doing anything.
    Result<Verdict> judge(const QString &agentId, const QString &sessionKey, PolicyRequest request);
    Task<SandboxExplanation> explainSandbox(const AgentSettings &agent) { return m_confiner.explain(agent); }

private:
    /// A call that is valid, and that neither the policy nor the sandbox refuses.
    struct Plan
    {
        PreparedCall prepared;
        Verdict verdict;
        QString workspace;
    };

    /// Notes its findings on the record. A refusal fails with Forbidden.
    Task<Result<Plan>> plan(CallRecord *call, CallRequest request);
    /// Decides on the call, and notes on its record what was decided and why.
    Result<Verdict> decide(CallRecord &call, const PolicyRequest &request);
    CallRecord recordOf(const CallRequest &request);
    ToolContext contextOf(const CallRequest &request, const Seat &seat);
    Result<> ask(CallRecord &call, const Question &question);
    Task<CallRecord> run(CallRecord call, PreparedCall prepared, std::stop_token stop);
    void addOutput(const QString &callId, const QString &text);
    CallRecord close(CallRecord call, CallRecord::State state, const QString &output);

    const Config &m_config;
    Store &m_store;
    const Toolbox &m_toolbox;
    Approvals &m_approvals;
    Pause &m_pause;
    KnownSecrets &m_secrets;
    EventBus &m_events;
    Policies m_policies;
    Confiner m_confiner;
    QHash<QString, CallRecord> m_running;
};

} // namespace wheelhouse
