#include "core/api/permissions/CommandRuleList.h"

#include "core/config/ReadSettings.h"
#include "core/policy/CommandPattern.h"
#include "core/policy/programs/Options.h"
#include "core/policy/programs/Traits.h"
#include "core/policy/programs/Wrappers.h"

namespace wheelhouse::review {
namespace {

constexpr qsizetype longestRule = 4096;

QString commandSummary(std::optional<Decision> decision)
{
    if (!decision)
        return Tr::tr("Remove the rule “%1” for %2");
    if (decision == Decision::Ask)
        return Tr::tr("Ask about “%1” for %2");
    return decision == Decision::Allow ? Tr::tr("Allow “%1” for %2") : Tr::tr("Deny “%1” for %2");
}

} // namespace

QList<ListedRule> commandRulesOf(const ConfigNode &root)
{
    QList<ListedRule> rules;
    for (const RuleScope &scope : everyScope(root)) {
        PermissionSettings own;
        addPermissions(own, scope.node);
        for (const PermissionRule &rule : std::as_const(own.commands))
            rules.append({rule, scope.agentId});
    }
    return rules;
}

bool allowsAnyCode(const QString &pattern)
{
    const std::optional<CommandPattern> parsed = CommandPattern::parse(pattern);
    if (!parsed || !pattern.contains(u'*'))
        return false;
    const Words spelled = parsed->words().first(parsed->spelledWords());
    if (spelled.isEmpty())
        return true;
    // What a wrapper runs is judged by itself, and an operand such as a script's name settles what runs.
    const auto runsCode = [](QStringView name) {
        return isInterpreter(name) || (runsAnyCode(name) && !isWrapper(name));
    };
    const auto operands = std::ranges::count(spelled.sliced(1), false, &Word::isOption);
    return operands == 0 ? runsCode(programOf(spelled)) : operands == 1 && runsCode(subcommandKey(spelled));
}

Edits commandRuleEdits(const ConfigNode &root, const QString &agentId, const QString &pattern,
                       std::optional<Decision> decision)
{
    const QJsonValue value = decision ? QJsonValue(nameOf(*decision)) : QJsonValue::Undefined;
    const auto isRule = [&](const QString &text) { return text.trimmed() == pattern.trimmed(); };
    const QList<ConfigNode> scopes = scopesOf(root, agentId);
    Edits edits;
    bool stands = false;
    for (const ConfigNode &scope : scopes) {
        const Edits listed = removalsFrom(scope.at({u"tools"_s, u"exec"_s, u"allowlist"_s}), isRule);
        if (decision == Decision::Allow)
            stands = stands || !listed.isEmpty();
        else
            edits += listed;
        for (const ConfigNode &rule : scope.at({u"permissions"_s, u"commands"_s}).members()) {
            if (isRule(rule.key())) {
                edits.append({rule.keys, value});
                stands = true;
            }
        }
    }
    if (decision && !stands)
        edits.append({scopes.first().at({u"permissions"_s, u"commands"_s, pattern}).keys, value});
    return edits;
}

Result<QString> setCommandRule(Draft &draft, const QString &agentId, const QString &pattern,
                               std::optional<Decision> decision)
{
    if (decision && pattern.size() > longestRule)
        return refusal(Tr::tr("A rule may have at most %1 characters.").arg(longestRule));
    if (decision && !CommandPattern::parse(pattern)) {
        return refusal(Tr::tr("A rule is one command of fixed words, such as git log *. Write a rule for "
                              "each command, without variables or redirections."));
    }
    return draft.edit(commandRuleEdits(draft.root(), agentId, pattern, decision)).transform([&] {
        return commandSummary(decision).arg(pattern, draft.nameOfScope(agentId));
    });
}

} // namespace wheelhouse::review
