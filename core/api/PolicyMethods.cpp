#include "core/api/Methods.h"
#include "core/api/Services.h"
#include "core/base/Json.h"
#include "core/config/ToolNames.h"

namespace wheelhouse {
namespace {

Task<Reply> checkPolicy(Services *services, MethodCall call)
{
    const bool isCommand = call["command"_L1].isString();
    if (isCommand == call["tool"_L1].isString())
        co_return failure(ErrorCode::InvalidRequest, Tr::tr("Give either a command or a tool to check."));
    const Result<Seat> seat =
        services->sessions.draft(call.text("agentId"_L1))
            .and_then([&](const Session &session) { return services->sessions.workplaceOf(session); })
            .and_then([](const Workplace &place) { return Seat::ofMainSession(place.agent, place.folder); });
    if (!seat)
        co_return failure(seat);

    CallPlanner &planner = services->gate.planner();
    const QString named = isCommand ? u"exec"_s : canonicalToolName(call.text("tool"_L1));
    const QString tool = co_await planner.identify(seat->agent.id, named, seat->workspace);
    PolicyRequest request{.tool = tool, .workspace = seat->workspace};
    if (isCommand)
        request.effects = {RunsCommand{.line = call.text("command"_L1), .workdir = seat->workspace}};
    const Result<Verdict> verdict = planner.judge(seat->agent.id, {}, request);
    if (!verdict)
        co_return failure(verdict);
    co_return toJson(co_await planner.heedSandbox(*seat, request.effects, *verdict));
}

Task<Reply> explainSandbox(Services *services, MethodCall call)
{
    const Result<AgentSettings> agent =
        services->sessions.draft(call.text("agentId"_L1)).and_then([&](const Session &session) {
            return agentSettings(services->config, session.agentId);
        });
    if (!agent)
        co_return failure(agent);
    const SandboxExplanation explanation = co_await services->gate.planner().explainSandbox(*agent);
    QJsonObject reply{{u"available"_s, explanation.problem.isEmpty()}, {u"text"_s, explanation.text}};
    if (!explanation.problem.isEmpty())
        reply["problem"_L1] = explanation.problem;
    co_return reply;
}

} // namespace

void addPolicyMethods(MethodTable &table, Services &services)
{
    table.addAsync({u"policy.check"_s,
                    Scope::Read,
                    {optionalText("command"_L1), optionalText("tool"_L1), optionalText("agentId"_L1)}},
                   std::bind_front(checkPolicy, &services));
    table.addAsync({u"sandbox.explain"_s, Scope::Read, {optionalText("agentId"_L1)}},
                   std::bind_front(explainSandbox, &services));
}

} // namespace wheelhouse
