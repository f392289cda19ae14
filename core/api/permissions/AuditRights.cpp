#include "core/api/permissions/Audit.h"
#include "core/api/permissions/CommandRuleList.h"
#include "core/base/Files.h"
#include "core/config/ReadSettings.h"
#include "core/policy/Disk.h"

#include <QDir>

namespace wheelhouse::review {
namespace {

using enum AuditFinding::Severity;

/// Changes whichever of the agent's scopes let every command run.
Edits askingAgain(const ConfigNode &root, const QString &agentId)
{
    Edits edits;
    for (const ConfigNode &scope : scopesOf(root, {}) + scopesOf(root, agentId)) {
        const ConfigNode exec = scope.at({u"tools"_s, u"exec"_s});
        PermissionSettings own;
        addExecLevels(own, exec);
        if (own.security != ExecSecurity::Full)
            continue;
        edits.append({exec[u"security"_s].keys, nameOf(ExecSecurity::Allowlist)});
        if (own.ask == ExecAsk::Off)
            edits.append({exec[u"ask"_s].keys, nameOf(ExecAsk::OnMiss)});
    }
    return edits;
}

void checkExec(AuditFindings &findings, const AuditSubject &subject, const AgentSettings &agent)
{
    const PermissionSettings &permissions = agent.permissions;
    if (permissions.security != ExecSecurity::Full || permissions.ask == ExecAsk::Always
        || Policy(permissions, {}, subject.locations).judgeTool(u"exec"_s).decision != Decision::Allow)
        return;
    findings.append(
        {"exec-unasked:"_L1 + agent.id, agent.sandbox.mode == SandboxMode::All ? Warning : Critical,
         Tr::tr("%1 runs commands without asking").arg(agent.name),
         Tr::tr("Its exec security is \"full\". Any text that it reads can make it run anything "
                "that no rule denies."),
         Tr::tr("Ask about commands that no rule allows."), askingAgain(subject.document.root(), agent.id)});
}

void checkWorkspace(AuditFindings &findings, const AuditSubject &subject, const AgentSettings &agent)
{
    const QString workspace = followPath(agent.workspace);
    const auto holds = [&](const QString &path) { return isWithin(followPath(path), workspace); };
    const QString remedy = Tr::tr("Give the agent a folder of its own in the Agents panel.");
    if (holds(QDir::homePath())) {
        findings.append({"workspace-home:"_L1 + agent.id, Critical,
                         Tr::tr("The workspace of %1 holds your whole home folder").arg(agent.name),
                         Tr::tr("It may read and change files in %1 without asking.").arg(workspace),
                         remedy});
    } else if (holds(subject.locations.configFile) || holds(subject.locations.stateDir)) {
        findings.append({"workspace-config:"_L1 + agent.id, Warning,
                         Tr::tr("The workspace of %1 holds Wheelhouse's own files").arg(agent.name),
                         Tr::tr("The config or the state lies in %1, where an allowed program can reach it "
                                "without naming it.")
                             .arg(displayPath(workspace)),
                         remedy});
    }
}

AuditFinding anyCodeFinding(const QString &id, const QString &pattern, const QString &place)
{
    return {id, Critical, Tr::tr("The rule “%1” allows any code").arg(pattern),
            Tr::tr("It stands in %1. Its wildcard lets the agent choose what runs, which gets round every "
                   "other rule.")
                .arg(place),
            Tr::tr("Remove the rule, and allow exact commands in its place.")};
}

void checkWildcards(AuditFindings &findings, const AuditSubject &subject)
{
    const ConfigNode root = subject.document.root();
    for (const auto &[rule, agentId] : commandRulesOf(root)) {
        if (rule.decision != Decision::Allow || !allowsAnyCode(rule.pattern))
            continue;
        findings += anyCodeFinding(u"rule-any-code:%1:%2"_s.arg(rule.source, rule.pattern), rule.pattern,
                                   rule.source);
        findings.last().fix = commandRuleEdits(root, agentId, rule.pattern, std::nullopt);
    }
    for (const StoredGrant &stored : subject.grants) {
        if (stored.grant.kind != Grant::Kind::Command || !allowsAnyCode(stored.grant.pattern))
            continue;
        findings += anyCodeFinding("grant-any-code:"_L1 + stored.id, stored.grant.pattern,
                                   Tr::tr("the saved rules of %1").arg(stored.agentId));
        findings.last().fix = GrantRemoval{stored.id};
    }
}

} // namespace

QStringList doubtsOf(const Settings &settings, const Locations &locations)
{
    QStringList doubts;
    for (const AgentSettings &agent : settings.agents)
        doubts += Policy(agent.permissions, {}, locations).doubts();
    doubts.removeDuplicates();
    return doubts;
}

AuditFindings auditRights(const AuditSubject &subject)
{
    AuditFindings findings;
    if (!subject.configProblem.isEmpty()) {
        findings.append({u"config-broken"_s, Warning, Tr::tr("The config file is not in force"),
                         subject.configProblem, Tr::tr("Correct the file, then audit again.")});
    }
    for (const QString &doubt : doubtsOf(*subject.settings, subject.locations)) {
        findings.append({"doubt:"_L1 + QString::number(findings.size()), Warning,
                         Tr::tr("A permission setting has a mistake"), doubt,
                         Tr::tr("Correct it in the config. Until then, nothing runs unasked.")});
    }
    for (const AgentSettings &agent : subject.settings->agents) {
        checkExec(findings, subject, agent);
        checkWorkspace(findings, subject, agent);
    }
    checkWildcards(findings, subject);
    return findings;
}

} // namespace wheelhouse::review
