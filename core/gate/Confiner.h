#pragma once

#include "core/base/Async.h"
#include "core/config/Config.h"
#include "core/policy/Effects.h"
#include "core/sandbox/Boundaries.h"
#include "core/sandbox/Confinement.h"

namespace wheelhouse {

/// An agent in one of its sessions.
struct Seat
{
    AgentSettings agent;
    QString workspace; ///< Where the session's calls work. Exists, and has its symlinks resolved.
    bool inSandbox = false;

    /// `folder` is the session's own, for which the sandbox's may stand in.
    static Result<Seat> of(const AgentSettings &agent, const QString &sessionKey, const QString &folder);
    static Result<Seat> ofMainSession(const AgentSettings &agent, const QString &folder);
};

/// What the model should know before it calls `exec`. Empty for an agent without a sandbox.
QString sandboxNotice(const AgentSettings &agent);

struct SandboxExplanation
{
    QString text;
    QString problem; ///< Why a sandboxed command would be refused. Empty if it would run.
};

/// Decides where a call runs. It looks for the engine when a call first needs one.
class Confiner
{
public:
    explicit Confiner(const Config &config)
        : m_config(config)
    {}

    /// Fails if the call must be confined and cannot be, or reaches past its boundary.
    Task<Result<Confinement>> confine(Seat seat, QList<Effect> effects, bool onlyReads);
    Task<SandboxExplanation> explain(AgentSettings agent);

private:
    Task<Result<Confinement>> inSandbox(Seat seat, bool runsCommand);
    Task<> findEngine(QString workspace);
    Surroundings surroundingsOf(const Seat &seat) const;
    QStringList allWorkspaces() const;

    const Config &m_config;
    std::optional<Result<std::shared_ptr<const SandboxEngine>>> m_engine;
};

} // namespace wheelhouse
