#pragma once

#include "core/policy/CommandPattern.h"
#include "core/policy/SearchPath.h"
#include "core/policy/Verdict.h"

#include <QHash>
#include <QSet>

namespace wheelhouse {

struct CommandRule
{
    CommandPattern pattern;
    PermissionRule origin;
    QString workspace; ///< Set for a grant, which holds only there.
    QString fingerprint;
};

/// The command rules and grants of one agent, indexed by program.
class CommandRules
{
public:
    struct Restriction
    {
        const CommandRule *rule = nullptr;
        bool certain = false;
    };

    CommandRules(const QList<PermissionRule> &rules, const QList<Grant> &grants,
                 const SearchPath &searchPath);

    /// The strictest deny or ask rule that catches the command, else one that might.
    Restriction restrictionOn(const Words &words) const;
    /// The allow rules and grants that match the command, whose program has its short name.
    QList<const CommandRule *> allowing(const SimpleCommand &command, const QString &workspace) const;

    bool restrictsAnything() const { return !m_restricting.isEmpty(); }
    /// The files that define what the config's allow rules run, as patterns for whole paths.
    const QSet<QString> &definitions() const { return m_definitions; }
    const QStringList &doubts() const { return m_doubts; }

private:
    /// By the program's file name. Rules with a wildcard in that are under the empty string.
    using Index = QHash<QString, QList<CommandRule>>;

    void add(const PermissionRule &origin, const Grant &grant, const SearchPath &searchPath);

    Index m_allowing;
    Index m_restricting;
    QSet<QString> m_definitions;
    QStringList m_doubts;
};

} // namespace wheelhouse
