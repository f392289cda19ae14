#include "app/cli/CliCommand.h"

#include "app/cli/Terminal.h"
#include "core/base/QuitSignals.h"
#include "core/base/Text.h"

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

Task<> Invocation::finish()
{
    if (!m_link)
        co_return;
    // After one Ctrl+C, other people's turns still finish. The same signal again ends the process.
    std::stop_source impatient;
    QTimer notice;
    connect(this, &Invocation::cutOff, &notice, [&] { impatient.request_stop(); });
    notice.setSingleShot(true);
    notice.callOnTimeout([] {
        terminal::tell(Tr::tr("Waiting for work that would end with this command. Ctrl+C ends it now."));
    });
    notice.start(std::chrono::seconds(2));
    for (const QString &command : co_await m_link->outlastWork(impatient.get_token())) {
        terminal::tell(
            Tr::tr("Ended, as no window or gateway runs that could keep it: %1").arg(oneLine(command, 200)));
    }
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
