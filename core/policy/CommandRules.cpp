#include "core/policy/CommandRules.h"

#include "core/policy/Disk.h"
#include "core/policy/programs/Definitions.h"

#include <QDir>

namespace wheelhouse {
namespace {

template<typename Visit>
void forRulesOn(const QHash<QString, QList<CommandRule>> &index, const Words &words, Visit visit)
{
    for (const QString &key : {fileNameOf(words.first().text).toString(), QString()}) {
        if (const auto rules = index.constFind(key); rules != index.cend())
            std::ranges::for_each(*rules, visit);
    }
}

QString inAnyFolder(const QString &file)
{
    const QString path = QDir::cleanPath(file).remove("../"_L1);
    return path.startsWith(u'/') ? path : "*/"_L1 + path;
}

/// Other agents' settings spell `git push *` as `git push:*`. Only a script's name can really end so.
bool endsInColonStar(const Words &words)
{
    return words.last().text.endsWith(":*"_L1)
           && (words.size() == 1 || (words.size() == 2 && words[0].text == "git"_L1));
}

} // namespace

CommandRules::CommandRules(const QList<PermissionRule> &rules, const QList<Grant> &grants,
                           const SearchPath &searchPath)
{
    for (const PermissionRule &rule : rules)
        add(rule, {}, searchPath);
    for (const Grant &grant : grants) {
        if (grant.kind == Grant::Kind::Command)
            add({grant.pattern, Decision::Allow, grantSource}, grant, searchPath);
    }
}

CommandRules::Restriction CommandRules::restrictionOn(const Words &words) const
{
    Restriction found;
    forRulesOn(m_restricting, words, [&](const CommandRule &rule) {
        const CommandPattern::Match match = rule.pattern.catches(words);
        const bool certain = match == CommandPattern::Match::Yes;
        if (match != CommandPattern::Match::No
            && (!found.rule
                || std::pair(certain, rule.origin.decision)
                       > std::pair(found.certain, found.rule->origin.decision)))
            found = {&rule, certain};
    });
    return found;
}

QList<const CommandRule *> CommandRules::allowing(const SimpleCommand &command,
                                                  const QString &workspace) const
{
    QList<const CommandRule *> found;
    forRulesOn(m_allowing, command.words, [&](const CommandRule &rule) {
        if (rule.pattern.matches(command.assignments, command.words)
            && (rule.origin.source != grantSource || rule.workspace == workspace))
            found += &rule;
    });
    return found;
}

void CommandRules::add(const PermissionRule &origin, const Grant &grant, const SearchPath &searchPath)
{
    const bool isGrant = origin.source == grantSource;
    std::optional<CommandPattern> pattern = CommandPattern::parse(origin.pattern);
    if (!pattern) {
        if (!isGrant) {
            m_doubts +=
                Tr::tr("%1 has the rule \"%2\", which is not one command of fixed words. Write a rule for "
                       "each command, without variables or redirections.")
                    .arg(origin.source, origin.pattern);
        }
        return;
    }

    if (!isGrant && endsInColonStar(pattern->words())) {
        m_doubts += Tr::tr("%1 has the rule \"%2\", which matches no command. Did you mean \"%3 *\"?")
                        .arg(origin.source, origin.pattern, origin.pattern.trimmed().chopped(2));
    }

    const bool allows = origin.decision == Decision::Allow;
    if (allows)
        pattern->renameProgram(searchPath.shortName(pattern->words().first().text));
    if (allows && !isGrant) {
        for (const QString &definition : definitionsOf(pattern->words()))
            m_definitions += inAnyFolder(definition);
    }
    const QString key =
        pattern->spelledWords() == 0 ? QString() : fileNameOf(pattern->words().first().text).toString();
    (allows ? m_allowing : m_restricting)[key] +=
        {std::move(*pattern), origin, grant.workspace, grant.fingerprint};
}

} // namespace wheelhouse
