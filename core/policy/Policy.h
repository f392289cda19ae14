#pragma once

#include "core/base/Locations.h"
#include "core/policy/Effects.h"

#include <QJsonObject>

namespace wheelhouse {

/// A standing permission that a person gave on an approval card.
struct Grant
{
    enum class Kind { Command, ReadPath, WritePath };

    Kind kind = Kind::Command;
    QString pattern;     ///< A command rule or a path, exactly as the person saw it.
    QString workspace;   ///< It holds only in the workspace where it was given.
    QString fingerprint; ///< Of the script that the command runs, if any. A changed script asks again.

    bool operator==(const Grant &) const = default;
};

constexpr auto enumNames(Grant::Kind /*tag*/)
{
    return std::array{"command"_L1, "read"_L1, "write"_L1};
}

/// The verdict on one simple command of a line, or on one path.
struct VerdictPart
{
    QString text;
    Decision decision = Decision::Ask;
    QString reason;    ///< Such as: allowed by rule "git status".
    QStringList risks; ///< In plain words, such as: deletes files.
};

struct Verdict
{
    Decision decision = Decision::Ask;
    QStringList reasons; ///< Never empty; the deciding ones only.
    QList<VerdictPart> parts;
    /// What "always allow" would save. Empty unless the same request would then be allowed.
    QList<Grant> always;
};

QJsonObject toJson(const Grant &grant);
QJsonObject toJson(const VerdictPart &part);
Grant grantFromJson(const QJsonObject &json);

struct PolicyRequest
{
    QString tool;      ///< The canonical name.
    QString workspace; ///< The session's folder, with symlinks resolved.
    QList<Effect> effects;
};

/// What one agent may do. Immutable; it looks at the disk to resolve paths, and changes nothing.
class Policy
{
public:
    Policy(const PermissionSettings &settings, const QList<Grant> &grants, const Locations &locations);

    /// False for a tool that is denied whatever its arguments; the model is not told of it.
    bool offers(const QString &tool) const;

    Verdict decide(const PolicyRequest &request) const;
};

} // namespace wheelhouse
