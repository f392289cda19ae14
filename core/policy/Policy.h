#pragma once

#include "core/base/Locations.h"
#include "core/policy/Effects.h"
#include "core/policy/Verdict.h"

#include <memory>

namespace wheelhouse {

struct PolicyRequest
{
    QString tool;      ///< The canonical name.
    QString workspace; ///< The session's folder, with symlinks resolved.
    QList<Effect> effects;
    QString outputDir; ///< Where this agent's long command output is saved. It may read there unasked.
};

/// What one agent may do. Immutable; it looks at the disk to resolve paths, and changes nothing.
/// Making one indexes the rules. Copies are cheap, and any thread may use one.
class Policy
{
public:
    Policy(const PermissionSettings &settings, const QList<Grant> &grants, const Locations &locations);

    /// False for a tool that is denied whatever its arguments; the model is not told of it.
    bool offers(const QString &tool) const;

    /// The decision on the tool itself, with where it comes from. A call is also judged by its effects.
    VerdictPart judgeTool(const QString &tool) const;

    Verdict decide(const PolicyRequest &request) const;

    /// A sentence for each fault in the settings, with its likely fix. While there is any, nothing runs
    /// unasked.
    QStringList doubts() const;

private:
    struct Rules;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace wheelhouse
