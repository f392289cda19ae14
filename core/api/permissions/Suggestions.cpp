#include "core/api/permissions/Suggestions.h"

#include "core/base/Redactor.h"
#include "core/policy/CommandPattern.h"
#include "core/policy/programs/Traits.h"

namespace wheelhouse::review {
namespace {

constexpr qsizetype fewestApprovals = 3;
constexpr qsizetype mostSuggestions = 8;

struct Candidate
{
    QString agentId;
    QString pattern;
    QSet<QString> callIds; ///< Of the allowed calls that it would cover.
};

/// The exact and subcommand rules that the approval card would offer. A whole program is too much to suggest.
QStringList offeredPatterns(const Verdict &verdict)
{
    QList<Grant> grants = verdict.always;
    for (const WiderChoice &choice : verdict.wider) {
        if (choice.width == WiderChoice::Width::Subcommand)
            grants += choice.grants;
    }
    QStringList patterns;
    for (const Grant &grant : std::as_const(grants)) {
        if (grant.kind == Grant::Kind::Command && !grant.pattern.contains(Redactor::mask))
            patterns += grant.pattern;
    }
    return patterns;
}

/// The most often allowed first, and among equals the narrowest.
QList<Candidate> candidatesFrom(const QList<PastCall> &calls, Rehearsal &rehearsal)
{
    QMap<std::pair<QString, QString>, QSet<QString>> covered;
    for (const PastCall &call : calls) {
        if (!call.answer.startsWith("allow"_L1))
            continue;
        for (const QString &pattern : offeredPatterns(rehearsal.judge(call).value_or(Verdict())))
            covered[{call.agentId, pattern}].insert(call.callId);
    }
    QList<Candidate> candidates;
    for (const auto &[key, callIds] : covered.asKeyValueRange()) {
        if (callIds.size() >= fewestApprovals)
            candidates.append({key.first, key.second, callIds});
    }
    std::ranges::sort(candidates, {}, [](const Candidate &candidate) {
        return std::tuple(-candidate.callIds.size(), candidate.pattern.endsWith(u'*'), candidate.pattern,
                          candidate.agentId);
    });
    return candidates;
}

bool touchesDenied(const QString &pattern, const QList<PastCall> &calls, const Locations &locations)
{
    const Policy probe({.commands = {{pattern, Decision::Deny, {}}}}, {}, locations);
    return std::ranges::any_of(calls, [&](const PastCall &call) {
        return call.answer == "deny"_L1
               && std::ranges::count(probe.decide(requestOf(call)).parts, pattern, &VerdictPart::rule) > 0;
    });
}

bool addsNothingTo(const Candidate &candidate, const Candidate &chosen)
{
    const auto startOf = [](const Candidate &rule) { return rule.pattern.section(u' ', 0, 1); };
    return startOf(candidate) == startOf(chosen) && chosen.callIds.contains(candidate.callIds);
}

} // namespace

QJsonArray suggestRules(const QList<PastCall> &calls, Rehearsal &rehearsal, const Locations &locations)
{
    QList<Candidate> chosen;
    QJsonArray suggestions;
    for (const Candidate &candidate : candidatesFrom(calls, rehearsal)) {
        const std::optional<CommandPattern> parsed = CommandPattern::parse(candidate.pattern);
        if (!parsed || std::ranges::any_of(chosen, std::bind_front(addsNothingTo, candidate))
            || touchesDenied(candidate.pattern, calls, locations))
            continue;
        chosen.append(candidate);
        suggestions.append(QJsonObject{{u"agentId"_s, candidate.agentId},
                                       {u"pattern"_s, candidate.pattern},
                                       {u"count"_s, candidate.callIds.size()},
                                       {u"risks"_s, QJsonArray::fromStringList(risksOf(parsed->words()))}});
        if (chosen.size() == mostSuggestions)
            break;
    }
    return suggestions;
}

} // namespace wheelhouse::review
