#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/base/Ids.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace wheelhouse {
namespace {

constexpr qsizetype longestReason = 4'000;

Reply resolveApproval(Services &services, const MethodCall &call)
{
    const Answer answer{
        .kind = fromName<Answer::Kind>(call.text("decision"_L1)).value_or(Answer::Kind::Cancelled),
        .resolvedBy = call.caller,
        .reason = textHead(call.text("reason"_L1).trimmed(), longestReason).toString(),
        .ts = nowMs()};
    if (!answer.allows() && answer.kind != Answer::Kind::Deny)
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("The decision is allow-once, allow-always or deny."));
    return acknowledge(services.approvals.resolve(call.text("id"_L1), answer));
}

Reply removeGrant(Services &services, const MethodCall &call)
{
    // Taking a right away holds at once, even while the disk refuses the change.
    services.store.grants.remove(call.text("id"_L1));
    services.events.publish(u"grants.changed"_s);
    return acknowledge(services.database->commit());
}

Reply pauseAgents(Services &services, const MethodCall &call)
{
    services.pause.set(call["paused"_L1].toBool());
    services.events.publish(u"pause.changed"_s, {{u"paused"_s, services.pause.isOn()}});
    return acknowledge({});
}

} // namespace

void addApprovalMethods(MethodTable &table, Services &services)
{
    const Param id = requiredText("id"_L1);
    table.add({u"exec.approval.list"_s, Scope::Approvals, {}},
              [&services](const MethodCall &) { return services.approvals.pending(); });
    table.add({u"exec.approval.get"_s, Scope::Approvals, {id}},
              [&services](const MethodCall &call) { return services.approvals.find(call.text("id"_L1)); });
    table.add({u"exec.approval.resolve"_s,
               Scope::Approvals,
               {id, requiredText("decision"_L1), optionalText("reason"_L1)}},
              std::bind_front(resolveApproval, std::ref(services)));
    table.add({u"grants.list"_s, Scope::Read, {}}, [&services](const MethodCall &) {
        return QJsonObject{{u"grants"_s, toJsonArray(services.store.grants.all())}};
    });
    table.add({u"grants.remove"_s, Scope::Approvals, {id}}, std::bind_front(removeGrant, std::ref(services)));
    table.add({u"agents.pause"_s, Scope::Approvals, {{"paused"_L1, QJsonValue::Bool, Param::Required}}},
              std::bind_front(pauseAgents, std::ref(services)));
}

} // namespace wheelhouse
