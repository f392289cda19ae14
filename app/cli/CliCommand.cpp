#include "app/cli/CliCommand.h"

#include "app/cli/Terminal.h"
#include "core/base/QuitSignals.h"

namespace wheelhouse {

CommandOption jsonOption()
{
    return {"--json", CommandOption::Flag, Tr::tr("Print the result as JSON")};
}

CommandOption sessionOption()
{
    return {"--session", CommandOption::Optional, Tr::tr("The session's name or key (default: main)")};
}

CommandOption agentOption()
{
    return {"--agent", CommandOption::Optional, Tr::tr("The agent's id (default: the default agent)")};
}

Reply fieldOf(const Reply &reply, QLatin1StringView name)
{
    return reply.transform([name](const QJsonValue &value) { return QJsonValue(value[name]); });
}

Result<> outcomeOf(const Reply &reply)
{
    return reply.transform([](const QJsonValue &) {});
}

Invocation::Invocation(Values values)
    : m_values(std::move(values))
{
    onQuitSignal(this, [this] {
        m_interrupted.request_stop();
        emit cutOff({ErrorCode::Interrupted, Tr::tr("Stopped.")});
    });
}

QString Invocation::text(QLatin1StringView option, const QString &fallback) const
{
    return texts(option).value(0, fallback);
}

ApiClient &Invocation::client()
{
    if (!m_link) {
        m_link = std::make_unique<RuntimeLink>(
            RuntimeLink::Options{Locations::fromEnvironment(), u"terminal"_s, /*resident=*/false});
        connect(m_link.get(), &ApiClient::disconnected, this, &Invocation::cutOff);
    }
    return *m_link;
}

Task<Reply> Invocation::call(QString method, QJsonObject params)
{
    const Promise<Reply> reply;
    QObject waiting;
    connect(this, &Invocation::cutOff, &waiting,
            [&](const Error &why) { reply.settle(std::unexpected(why)); });
    client().call(method, params, &waiting, [&](const Reply &value) { reply.settle(value); });
    co_return co_await reply.future();
}

Result<> Invocation::print(const Reply &value, const std::function<QString(const QJsonValue &)> &asText) const
{
    return value.transform([&](const QJsonValue &json) {
        if (has("json"_L1))
            terminal::printJson(json);
        else
            terminal::printLine(asText(json));
    });
}

} // namespace wheelhouse
