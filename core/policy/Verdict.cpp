#include "core/policy/Verdict.h"

#include "core/base/Json.h"

namespace wheelhouse {

QJsonObject toJson(const Grant &grant)
{
    QJsonObject json{
        {"kind"_L1, nameOf(grant.kind)}, {"pattern"_L1, grant.pattern}, {"workspace"_L1, grant.workspace}};
    if (!grant.fingerprint.isEmpty())
        json.insert("fingerprint"_L1, grant.fingerprint);
    return json;
}

QJsonObject toJson(const VerdictPart &part)
{
    QJsonObject json{{"text"_L1, part.text},
                     {"decision"_L1, nameOf(part.decision)},
                     {"reason"_L1, part.reason},
                     {"risks"_L1, QJsonArray::fromStringList(part.risks)}};
    if (!part.rule.isEmpty())
        json.insert("rule"_L1, part.rule);
    if (!part.source.isEmpty())
        json.insert("source"_L1, part.source);
    return json;
}

QJsonObject toJson(const WiderChoice &choice)
{
    return {{"width"_L1, nameOf(choice.width)}, {"grants"_L1, toJsonArray(choice.grants)}};
}

QJsonObject toJson(const Verdict &verdict)
{
    return {{"decision"_L1, nameOf(verdict.decision)},
            {"parts"_L1, toJsonArray(verdict.parts)},
            {"reasons"_L1, QJsonArray::fromStringList(verdict.reasons)}};
}

Grant grantFromJson(const QJsonObject &json)
{
    return {.kind = fromName<Grant::Kind>(json["kind"_L1].toString()).value_or(Grant::Kind::Command),
            .pattern = json["pattern"_L1].toString(),
            .workspace = json["workspace"_L1].toString(),
            .fingerprint = json["fingerprint"_L1].toString()};
}

} // namespace wheelhouse
