#pragma once

#include "core/policy/Verdict.h"

namespace wheelhouse {

/// The judgement on one thing that a request would do, before the exec settings have had their say.
struct Finding
{
    /// From the most permissive to the strictest.
    enum class Level {
        Allowed,
        Miss,    ///< Nothing allows it. The exec settings decide what follows from that.
        Unclear, ///< A miss that could be hiding a command which a rule restricts.
        Asks,    ///< Asks whatever the exec settings say.
        Denied,
    };

    Level level = Level::Allowed;
    QString reason;
    QString text;
    QStringList risks;
    QString rule;
    QString source;
    std::optional<Grant> remedy; ///< The narrowest grant that would allow it, if there can be one.
    QMap<WiderChoice::Width, Grant> wider;
    bool outlivesWrapper = false; ///< A miss that allowing the command around it does not settle.
};

using Findings = QList<Finding>;

/// The same finding, about this text.
Finding about(const QString &text, Finding finding);

VerdictPart partOf(const Finding &finding);

/// `conditions` hold for the request as a whole, so they give reasons but no parts.
Verdict verdictOf(const Findings &conditions, const Findings &parts);

} // namespace wheelhouse
