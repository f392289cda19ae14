#include "core/policy/Finding.h"

#include "core/base/Text.h"

namespace wheelhouse {
namespace {

using GrantWidth = WiderChoice::Width;

constexpr qsizetype longestQuoteInReason = 80;
constexpr qsizetype mostGrantsAtOnce = 50;

Decision decisionOf(Finding::Level level)
{
    if (level == Finding::Level::Allowed)
        return Decision::Allow;
    return level == Finding::Level::Denied ? Decision::Deny : Decision::Ask;
}

Grant grantAt(const Finding &finding, std::optional<GrantWidth> width)
{
    if (width && finding.wider.contains(*width))
        return finding.wider[*width];
    return width == GrantWidth::Program ? grantAt(finding, GrantWidth::Subcommand) : *finding.remedy;
}

/// What would allow all of the findings, or nothing if no grants could.
QList<Grant> grantsFor(const Findings &findings, std::optional<GrantWidth> width)
{
    QList<Grant> grants;
    for (const Finding &finding : findings) {
        if (finding.level == Finding::Level::Allowed)
            continue;
        if (!finding.remedy || grants.size() == mostGrantsAtOnce)
            return {};
        const Grant grant = grantAt(finding, width);
        const auto same = std::ranges::find_if(grants, [&](const Grant &other) {
            return other.kind == grant.kind && other.pattern == grant.pattern;
        });
        if (same == grants.end())
            grants += grant;
        else if (*same != grant) // One pattern can stand for only one script.
            return {};
    }
    return grants;
}

void offerGrants(const Findings &findings, Verdict &verdict)
{
    verdict.always = grantsFor(findings, std::nullopt);
    if (verdict.always.isEmpty())
        return;
    for (const GrantWidth width : {GrantWidth::Subcommand, GrantWidth::Program, GrantWidth::Folder}) {
        if (std::ranges::none_of(findings,
                                 [width](const Finding &finding) { return finding.wider.contains(width); }))
            continue;
        if (const QList<Grant> grants = grantsFor(findings, width); !grants.isEmpty())
            verdict.wider += {width, grants};
    }
}

} // namespace

Finding about(const QString &text, Finding finding)
{
    finding.text = text;
    return finding;
}

VerdictPart partOf(const Finding &finding)
{
    return {finding.text,  decisionOf(finding.level), finding.reason, finding.risks, finding.rule,
            finding.source};
}

Verdict verdictOf(const Findings &conditions, const Findings &parts)
{
    const Findings findings = conditions + parts;
    Verdict verdict{.decision = Decision::Allow};
    for (const Finding &finding : findings)
        verdict.decision = std::max(verdict.decision, decisionOf(finding.level));
    for (const Finding &part : parts)
        verdict.parts += partOf(part);

    for (const Finding &finding : findings) {
        if (decisionOf(finding.level) != verdict.decision)
            continue;
        verdict.reasons += finding.text.isEmpty()
                               ? finding.reason
                               : oneLine(finding.text, longestQuoteInReason) + ": "_L1 + finding.reason;
    }
    verdict.reasons.removeDuplicates();
    if (verdict.decision == Decision::Ask)
        offerGrants(findings, verdict);
    return verdict;
}

} // namespace wheelhouse
