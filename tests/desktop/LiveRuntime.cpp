#include "tests/desktop/LiveRuntime.h"

#include "core/base/Ids.h"

namespace wheelhouse::testing {

LiveRuntime::LiveRuntime()
    : link({.locations = writeConfig(), .name = u"window"_s})
{}

QJsonValue LiveRuntime::call(const QString &method, const QJsonObject &params)
{
    const Reply reply = await(link.request(method, params));
    return reply ? *reply : reply.error().message;
}

QString LiveRuntime::send(const QString &message, const QString &key)
{
    const QJsonObject params{{u"sessionKey"_s, key}, {u"message"_s, message}, {u"idempotencyKey"_s, newId()}};
    return call(u"chat.send"_s, params)["runId"_L1].toString();
}

void LiveRuntime::converse(const QString &message, const QString &reply, const QString &key)
{
    model.reply(reply);
    QCOMPARE(call(u"agent.wait"_s, {{u"runId"_s, send(message, key)}})["status"_L1].toString(), "ok"_L1);
}

Locations LiveRuntime::writeConfig() const
{
    const QString config = uR"({
        agents: { defaults: { model: "test/scripted", workspace: "%1" } },
        gateway: { port: 0 },
        models: { providers: { test: { api: "openai-completions", baseUrl: "%2", models: [{ id: "scripted" }] } } },
        tools: { exec: { security: "full", ask: "off" } },
    })"_s.arg(home.path(u"workspace"_s), model.baseUrl());
    return {home.write(u"wheelhouse.json"_s, config.toUtf8()), home.path(u"state"_s)};
}

} // namespace wheelhouse::testing
