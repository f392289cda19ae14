#include "tests/tools/Workbench.h"

#include "core/base/Ids.h"

namespace wheelhouse::testing {

Workbench::Workbench()
    : context{.agentId = u"main"_s,
              .sessionKey = u"agent:main:main"_s,
              .runId = u"run"_s,
              .workspace = workspace.path(),
              .redactor = Redactor({QString::fromLatin1(testSecret)}),
              .stop = stop.get_token()}
{}

Result<PreparedCall> Workbench::prepare(const QString &tool, const QJsonObject &arguments)
{
    context.callId = newId();
    return toolbox.prepare(tool, QString::fromUtf8(toJsonText(arguments)), context);
}

ToolResult Workbench::call(const QString &tool, const QJsonObject &arguments)
{
    const Result<PreparedCall> prepared = prepare(tool, arguments);
    return prepared ? await(prepared->run()) : ToolResult{.text = prepared.error().message, .isError = true};
}

ToolResult Workbench::exec(const QString &command, QJsonObject arguments)
{
    arguments["command"_L1] = command;
    // However slow the machine, a command goes to the background only when its test says so.
    if (!arguments.contains("yieldMs"_L1))
        arguments["yieldMs"_L1] = 600'000;
    return call(u"exec"_s, arguments);
}

bool isAlive(qint64 pid)
{
    QFile status(u"/proc/%1/stat"_s.arg(pid));
    const QByteArray fields = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return !fields.isEmpty() && !fields.contains(") Z ");
}

} // namespace wheelhouse::testing
