#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/api/permissions/Audit.h"
#include "core/config/LoadedConfig.h"

#include <QFile>
#include <QJsonArray>

namespace wheelhouse::review {
namespace {

Task<AuditSubject> subjectOf(Services *services)
{
    Config &config = services->config;
    config.refresh();
    co_await services->plugins.refreshAll();
    co_return AuditSubject{.document = config.current().document,
                           .settings = config.settings()->with(services->plugins.toolNames()),
                           .configProblem = config.current().settings ? QString() : config.problem(),
                           .locations = config.locations(),
                           .grants = services->store.grants.all(),
                           .secrets = services->secrets.redactor()};
}

/// The gravest first.
QFuture<AuditFindings> findingsOn(const AuditSubject &subject, const MethodCall &call)
{
    return inPool([subject, call] {
        AuditFindings findings = auditRights(subject) + auditExposure(subject);
        if (call["deep"_L1].toBool())
            findings += auditWorkspaces(subject, call.stop);
        std::ranges::sort(findings, {},
                          [](const AuditFinding &finding) { return std::tie(finding.severity, finding.id); });
        return findings;
    });
}

bool isFixable(const AuditFinding &finding)
{
    return !std::holds_alternative<std::monostate>(finding.fix);
}

Task<Reply> runAudit(Services *services, MethodCall call)
{
    const AuditSubject subject = co_await subjectOf(services);
    const AuditFindings findings = co_await findingsOn(subject, call);
    QJsonArray rows;
    for (const AuditFinding &finding : findings) {
        rows.append(QJsonObject{{u"id"_s, finding.id},
                                {u"severity"_s, nameOf(finding.severity)},
                                {u"title"_s, finding.title},
                                {u"detail"_s, finding.detail},
                                {u"remedy"_s, finding.remedy},
                                {u"fixable"_s, isFixable(finding)}});
    }
    co_return QJsonObject{{u"findings"_s, rows}, {u"deep"_s, call["deep"_L1].toBool()}};
}

Result<> changeMode(const ModeChange &change)
{
    QFile file(change.path);
    if (file.setPermissions(file.permissions() & ~change.taken))
        return {};
    return failure(ErrorCode::Storage, Tr::tr("The mode of %1 could not be changed: %2. Ask its owner to.")
                                           .arg(change.path, file.errorString()));
}

Task<Reply> fixFinding(Services *services, MethodCall call)
{
    const AuditSubject subject = co_await subjectOf(services);
    const AuditFindings findings = co_await findingsOn(subject, call);
    const auto found = std::ranges::find(findings, call.text("id"_L1), &AuditFinding::id);
    if (found == findings.end() || !isFixable(*found)) {
        co_return failure(ErrorCode::NotFound,
                          Tr::tr("No finding with a ready fix has the id \"%1\". Audit again to see those "
                                 "that there are.")
                              .arg(call.text("id"_L1)));
    }
    if (const auto *edits = std::get_if<Edits>(&found->fix))
        co_return acknowledge(services->config.apply(*edits, subject.document.hash()));
    if (const auto *mode = std::get_if<ModeChange>(&found->fix))
        co_return acknowledge(changeMode(*mode));
    services->store.grants.remove(std::get<GrantRemoval>(found->fix).id);
    services->events.publish(u"grants.changed"_s);
    co_return acknowledge(services->database->commit());
}

} // namespace

void addSecurityMethods(MethodTable &table, Services &services)
{
    table.addAsync({u"security.audit"_s, Scope::Admin, {{"deep"_L1, QJsonValue::Bool}}},
                   std::bind_front(runAudit, &services));
    table.addAsync({u"security.fix"_s, Scope::Admin, {requiredText("id"_L1)}},
                   std::bind_front(fixFinding, &services));
}

} // namespace wheelhouse::review
