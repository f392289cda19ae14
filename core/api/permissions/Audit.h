#pragma once

#include "core/api/permissions/Scopes.h"
#include "core/base/Locations.h"
#include "core/base/Redactor.h"
#include "core/config/ConfigDocument.h"
#include "core/store/GrantStore.h"

#include <QFileDevice>

#include <stop_token>
#include <variant>

namespace wheelhouse {
class MethodTable;
struct Services;
} // namespace wheelhouse

namespace wheelhouse::review {

struct ModeChange
{
    QString path;
    QFileDevice::Permissions taken;
};

struct GrantRemoval
{
    QString id;
};

struct AuditFinding
{
    enum class Severity { Critical, Warning, Note };

    QString id; ///< The check, a colon and what it is about. The same for as long as the fault lasts.
    Severity severity = Severity::Warning;
    QString title;
    QString detail;
    QString remedy;
    std::variant<std::monostate, Edits, ModeChange, GrantRemoval> fix; ///< Carries out the remedy.
};

constexpr auto enumNames(AuditFinding::Severity /*tag*/)
{
    return std::array{"critical"_L1, "warning"_L1, "note"_L1};
}

using AuditFindings = QList<AuditFinding>;

/// All that the checks need from the runtime, as a value for another thread.
struct AuditSubject
{
    ConfigDocument document;
    std::shared_ptr<const Settings> settings;
    QString configProblem; ///< Set while the file is too broken to be in force.
    Locations locations;
    QList<StoredGrant> grants;
    Redactor secrets;
};

/// Each fault in any agent's permission settings, once.
QStringList doubtsOf(const Settings &settings, const Locations &locations);

/// What agents may do unasked.
AuditFindings auditRights(const AuditSubject &subject);
/// Who else could get at the config, the state and the secrets.
AuditFindings auditExposure(const AuditSubject &subject);
/// Reads the workspaces, within bounds.
AuditFindings auditWorkspaces(const AuditSubject &subject, const std::stop_token &stop);

void addSecurityMethods(MethodTable &table, Services &services);

} // namespace wheelhouse::review
