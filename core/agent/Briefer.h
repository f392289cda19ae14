#pragma once

#include "core/agent/SystemPrompt.h"
#include "core/base/Async.h"
#include "core/base/ToolSpec.h"
#include "core/extensions/skills/SkillSet.h"

namespace wheelhouse {

class Gate;
class KnownSecrets;
class SkillLibrary;

/// All that a model is given besides the conversation.
struct Briefing
{
    QList<PromptPart> parts; ///< Without any known secret.
    QList<ToolSpec> tools;
    SkillSet skills; ///< Empty if the agent may not use the skill tool.
};

/// The one source of briefings, so that what a person is shown is what a turn sends.
class Briefer
{
public:
    Briefer(Gate &gate, SkillLibrary &skills, KnownSecrets &secrets)
        : m_gate(gate)
        , m_skills(skills)
        , m_secrets(secrets)
    {}

    /// `projectFolder` is empty for the agent's own workspace, and `sessionKey` for its main session.
    Task<Result<Briefing>> brief(AgentSettings agent, QString projectFolder, QString sessionKey = {});

private:
    Gate &m_gate;
    SkillLibrary &m_skills;
    KnownSecrets &m_secrets;
};

} // namespace wheelhouse
