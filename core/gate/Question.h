#pragma once

#include "core/policy/Policy.h"
#include "core/store/CallRecord.h"

namespace wheelhouse {

/// Everything that a person is shown before a call may run.
struct Question
{
    QList<Effect> effects;
    QString diff;
    Verdict verdict;
    QString workspace;
    QString sessionTitle;
    QJsonObject ledBy;
    QJsonObject confinement;

    /// Equal for two questions exactly when saying yes to them would do the same.
    QString fingerprint() const;
    /// The same question about another command.
    Question withLine(const QString &line) const;
    /// A new `Approval` of docs/api.md.
    QJsonObject toApproval(const CallRecord &call, std::chrono::milliseconds timeout) const;
};

} // namespace wheelhouse
