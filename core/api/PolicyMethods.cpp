#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/base/Json.h"
#include "core/config/ToolNames.h"

namespace wheelhouse {
namespace {

Reply checkPolicy(Services &services, const MethodCall &call)
{
    const bool isCommand = call["command"_L1].isString();
    if (isCommand == call["tool"_L1].isString())
        return failure(ErrorCode::InvalidRequest, Tr::tr("Give either a command or a tool to check."));
    const Result<Workplace> place =
        services.sessions.draft(call.text("agentId"_L1)).and_then([&](const Session &session) {
            return services.sessions.workplaceOf(session);
        });
    if (!place)
        return failure(place);

    PolicyRequest request{.tool = isCommand ? u"exec"_s : canonicalToolName(call.text("tool"_L1)),
                          .workspace = place->folder};
    if (isCommand)
        request.effects = {RunsCommand{.line = call.text("command"_L1), .workdir = place->folder}};
    return services.gate.judge(place->agent.id, {}, request).transform([](const Verdict &verdict) {
        return QJsonValue(QJsonObject{{u"decision"_s, nameOf(verdict.decision)},
                                      {u"parts"_s, toJsonArray(verdict.parts)},
                                      {u"reasons"_s, QJsonArray::fromStringList(verdict.reasons)}});
    });
}

Task<Reply> explainSandbox(Services *services, MethodCall call)
{
    const Result<AgentSettings> agent =
        services->sessions.draft(call.text("agentId"_L1)).and_then([&](const Session &session) {
            return agentSettings(services->config, session.agentId);
        });
    if (!agent)
        co_return failure(agent);
    const SandboxExplanation explanation = co_await services->gate.explainSandbox(*agent);
    QJsonObject reply{{u"available"_s, explanation.problem.isEmpty()}, {u"text"_s, explanation.text}};
    if (!explanation.problem.isEmpty())
        reply["problem"_L1] = explanation.problem;
    co_return reply;
}

} // namespace

void addPolicyMethods(MethodTable &table, Services &services)
{
    table.add({u"policy.check"_s,
               Scope::Read,
               {optionalText("command"_L1), optionalText("tool"_L1), optionalText("agentId"_L1)}},
              std::bind_front(checkPolicy, std::ref(services)));
    table.addAsync({u"sandbox.explain"_s, Scope::Read, {optionalText("agentId"_L1)}},
                   std::bind_front(explainSandbox, &services));
}

} // namespace wheelhouse
