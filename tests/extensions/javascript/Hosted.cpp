#include "tests/extensions/javascript/Hosted.h"

namespace wheelhouse::testing {
namespace {

template<typename T>
T valueOrAbort(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *result;
}

} // namespace

QString npmPackage(const QString &name)
{
    return QStringLiteral(WHEELHOUSE_SOURCE_DIR "/node_modules/") + name;
}

Hosted::Hosted()
    : setup{.environment = {{"PATH", qgetenv("PATH")}, {"HOME", QFile::encodeName(files.path(u"home"_s))}},
            .cacheDir = files.path(u"cache"_s),
            .node = u"node"_s}
    , context{.agentId = u"main"_s,
              .sessionKey = u"agent:main:main"_s,
              .callId = u"call-1"_s,
              .workspace = files.path()}
{}

void Hosted::openClaw(const QByteArray &source, const QString &entry)
{
    files.write(u"plugin/openclaw.plugin.json"_s, R"({"id": "sample"})");
    files.write("plugin/"_L1 + entry, source);
    open(readOpenClawPlugin(files.path(u"plugin"_s)));
}

void Hosted::defineTools(const QByteArray &tools)
{
    openClaw(R"(
        import { Type } from "typebox";
        import { defineToolPlugin } from "openclaw/plugin-sdk/tool-plugin";
        const bare = { description: "A sample.", parameters: Type.Object({}) };
        export default defineToolPlugin({
            id: "sample", name: "Sample", description: "A sample.", tools: (tool) => [)"
             + tools + "]});");
}

void Hosted::openCode(const QString &name, const QByteArray &source)
{
    open(readOpenCodeTool(files.write(".opencode/tools/"_L1 + name, source)));
}

void Hosted::lend(const QString &package, const QString &as) const
{
    const QString link = files.path("node_modules/"_L1 + as);
    QDir().mkpath(QFileInfo(link).path());
    QFile::link(npmPackage(package), link);
}

void Hosted::open(const std::optional<Plugin> &plugin)
{
    if (!plugin || !plugin->problem.isEmpty())
        qFatal("The sample cannot be read. %s", plugin ? qPrintable(plugin->problem) : "");
    runner = openJavaScriptPlugin(*plugin, setup);
    QObject::connect(runner.get(), &PluginRunner::logged, runner.get(),
                     [this](const QString &line) { log += line + u'\n'; });
    QObject::connect(runner.get(), &PluginRunner::brokeDown, runner.get(),
                     [this](const QString &reason) { breakdowns += reason; });
}

QList<PluginTool> Hosted::tools() const
{
    return valueOrAbort(await(runner->listTools({})));
}

QStringList Hosted::toolNames() const
{
    QStringList names;
    for (const PluginTool &tool : tools())
        names += tool.name;
    return names;
}

ToolResult Hosted::call(const QString &tool, const QByteArray &arguments) const
{
    return valueOrAbort(await(start(tool, arguments)));
}

Task<Result<ToolResult>> Hosted::start(const QString &tool, const QByteArray &arguments) const
{
    return runner->call(tool, json(arguments), context);
}

QString Hosted::loadFailure() const
{
    const Result<QList<PluginTool>> listed = await(runner->listTools({}));
    return listed ? QString() : listed.error().message;
}

bool Hosted::logs(const QString &part) const
{
    return waitUntil([&] { return log.contains(part); });
}

} // namespace wheelhouse::testing
