#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/cli/TerminalApprover.h"
#include "core/base/EnumList.h"
#include "core/base/Ids.h"
#include "core/base/Text.h"
#include "core/config/Json5.h"
#include "core/config/ToolNames.h"
#include "core/cron/Schedule.h"
#include "core/store/CallRecord.h"

namespace wheelhouse {
namespace {

Task<Result<>> callTool(Invocation *invocation)
{
    const Result<QJsonValue> input = parseJson5Value(invocation->text("input"_L1, u"{}"_s));
    if (!input || !input->isObject()) {
        co_return failure(ErrorCode::InvalidRequest,
                          Tr::tr("--input takes a JSON object, such as '{\"path\": \".\"}'. %1")
                              .arg(input ? QString() : input.error().message));
    }
    // A model can come back for a long command's result. The caller of this cannot.
    QJsonObject arguments = input->toObject();
    if (canonicalToolName(invocation->text("NAME"_L1)) == "exec"_L1 && !arguments.contains("yieldMs"_L1))
        arguments["yieldMs"_L1] = std::numeric_limits<int>::max();
    co_return co_await invokeToolAtTerminal(invocation, invocation->text("NAME"_L1), arguments);
}

Task<Result<>> listTools(Invocation *invocation)
{
    const Reply catalog = co_await invocation->call(u"tools.catalog"_s);
    co_return invocation->print(fieldOf(catalog, "tools"_L1), [](const QJsonValue &tools) {
        QList<QStringList> rows;
        for (const QJsonValue tool : tools.toArray())
            rows.append({tool["name"_L1].toString(), oneLine(tool["description"_L1].toString(), 90)});
        return terminal::table(rows);
    });
}

QString logLine(const QJsonValue &call)
{
    const QJsonValue duration = call["durationMs"_L1];
    return u"%1  %2  %3  %4  %5%6"_s.arg(
        QDateTime::fromMSecsSinceEpoch(call["createdAtMs"_L1].toInteger()).toString(u"yyyy-MM-dd hh:mm:ss"),
        call["sessionKey"_L1].toString(), call["state"_L1].toString().leftJustified(11),
        oneLine(call["tool"_L1].toString(), 40), revealHidden(oneLine(call["summary"_L1].toString(), 200)),
        duration.isDouble() ? u"  (%1 ms)"_s.arg(duration.toInteger()) : QString());
}

QString callStateNames()
{
    return namesOf<CallRecord::State>().join(", "_L1);
}

/// The params of `tools.log`.
Result<QJsonObject> logQuery(const Invocation *invocation)
{
    if (invocation->text("filter"_L1, u"tools"_s) != "tools"_L1)
        return failure(ErrorCode::InvalidRequest, Tr::tr("--filter takes: tools"));
    bool isNumber = false;
    const int limit = invocation->text("limit"_L1, u"50"_s).toInt(&isNumber);
    if (!isNumber)
        return failure(ErrorCode::InvalidRequest, Tr::tr("--limit takes a number."));

    QJsonObject query{{u"limit"_s, limit}};
    if (invocation->has("state"_L1)) {
        const auto state = fromName<CallRecord::State>(invocation->text("state"_L1));
        if (!state)
            return failure(ErrorCode::InvalidRequest, Tr::tr("--state takes: %1").arg(callStateNames()));
        query["states"_L1] = QJsonArray{nameOf(*state)};
    }
    for (const QLatin1StringView bound : {"since"_L1, "until"_L1}) {
        if (!invocation->has(bound))
            continue;
        const Result<qint64> time = readTime(invocation->text(bound), QTimeZone::systemTimeZone());
        if (!time)
            return failure(time);
        query[QString(bound + "Ms"_L1)] = *time;
    }
    return query;
}

bool fitsLogQuery(const QJsonValue &call, const QJsonObject &query)
{
    const qint64 madeMs = call["createdAtMs"_L1].toInteger();
    return madeMs >= query["sinceMs"_L1].toInteger() && madeMs < query["untilMs"_L1].toInteger(madeMs + 1)
           && (!query.contains("states"_L1) || query["states"_L1].toArray().contains(call["state"_L1]));
}

Task<Result<>> showLog(Invocation *invocation)
{
    const Result<QJsonObject> query = logQuery(invocation);
    if (!query)
        co_return failure(query);

    const bool follows = invocation->has("follow"_L1);
    const Promise<Result<>> ended;
    QObject showing;
    const auto show = [invocation, query](const QJsonValue &call) {
        if (fitsLogQuery(call, *query))
            std::ignore = invocation->print(call, logLine);
    };
    QObject::connect(invocation, &Invocation::cutOff, &showing, [&](const Error &why) {
        ended.settle(why.code == ErrorCode::Interrupted ? Result<>() : std::unexpected(why));
    });
    // In a handler and not awaited, so that no event slips in between the page and the following.
    invocation->client().call(u"tools.log"_s, *query, &showing, [&](const Reply &page) {
        const QJsonArray calls = fieldOf(page, "calls"_L1).value_or(QJsonValue()).toArray();
        for (qsizetype index = calls.size() - 1; index >= 0; --index)
            show(calls[index]);
        if (!page || !follows) {
            ended.settle(outcomeOf(page));
            return;
        }
        QObject::connect(&invocation->client(), &ApiClient::eventReceived, &showing,
                         [show](const QString &name, const QJsonObject &call) {
                             if (name == "tool.call"_L1)
                                 show(call);
                         });
    });
    co_return co_await ended.future();
}

} // namespace

Task<Result<>> invokeToolAtTerminal(Invocation *invocation, QString name, QJsonObject arguments)
{
    const QString toolCallId = newId();
    const TerminalApprover approver(*invocation, "toolCallId"_L1, toolCallId);
    const Reply result = co_await invocation->call(
        u"tools.invoke"_s, {{u"name"_s, name},
                            {u"args"_s, arguments},
                            {u"sessionKey"_s, invocation->text("session"_L1, u"main"_s)},
                            {u"toolCallId"_s, toolCallId}});
    if (!result)
        co_return failure(result);

    const bool failed = (*result)["isError"_L1].toBool();
    const QString text = (*result)["text"_L1].toString();
    std::ignore = invocation->print(result, [&](const QJsonValue &) { return failed ? QString() : text; });
    co_return failed ? failure(ErrorCode::InvalidRequest, text) : Result<>();
}

QList<CliCommand> toolCommands()
{
    return {
        {"tools", Tr::tr("List the tools, or call one")},
        {"tools list", Tr::tr("List the tools"), {jsonOption()}, listTools},
        {"tools call",
         Tr::tr("Call a tool with the agent's rights"),
         {{"NAME", CommandOption::Required, Tr::tr("The tool, such as read_file")},
          {"--input", CommandOption::Optional, Tr::tr("Its arguments, as a JSON object")},
          sessionOption(),
          jsonOption()},
         callTool},
        {"logs",
         Tr::tr("Print the latest tool calls"),
         {{"--filter", CommandOption::Optional, Tr::tr("Which log: tools")},
          {"--state", CommandOption::Optional, Tr::tr("Only calls in one state: %1").arg(callStateNames())},
          {"--since", CommandOption::Optional,
           Tr::tr("Only calls from this time on, such as 2030-01-31 or 2030-01-31T09:00")},
          {"--until", CommandOption::Optional, Tr::tr("Only calls before this time")},
          {"-f,--follow", CommandOption::Flag, Tr::tr("Go on printing calls as they happen")},
          {"-n,--limit", CommandOption::Optional,
           Tr::tr("How many earlier calls (default: 50, at most 1000)")},
          jsonOption()},
         showLog},
    };
}

} // namespace wheelhouse
