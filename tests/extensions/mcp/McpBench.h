#pragma once

#include "core/extensions/plugins/Formats.h"
#include "tests/support/ServerProcess.h"
#include "tests/support/Testing.h"

namespace wheelhouse::testing {

inline QString serverEverything()
{
    return QStringLiteral(WHEELHOUSE_SOURCE_DIR
                          "/node_modules/@modelcontextprotocol/server-everything/dist/index.js");
}

/// One MCP server with a scratch home, and our client for it.
struct McpBench
{
    /// Hangs up before the server goes.
    ~McpBench()
    {
        runner.reset();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void connectTo(const QJsonObject &entry)
    {
        setup.environment = childEnvironment({});
        setup.environment.insert("HOME", home.path().toLocal8Bit());
        runner = openMcpServer({.format = PluginFormat::Mcp, .own = entry}, setup);
        QObject::connect(runner.get(), &PluginRunner::logged, [this](const QString &line) { log += line; });
        QObject::connect(runner.get(), &PluginRunner::brokeDown, [this] { ++breakdowns; });
        QObject::connect(runner.get(), &PluginRunner::toolsChanged, [this] { ++changes; });
    }

    /// Takes a script of this folder, `stdio` or `http`, and more arguments, as one line.
    Result<> start(const QString &line)
    {
        QStringList words = line.split(u' ');
        words.first().prepend(QStringLiteral(WHEELHOUSE_SOURCE_DIR "/tests/extensions/mcp/"));
        if (words[1] == u"stdio") {
            connectTo({{u"command"_s, u"node"_s}, {u"args"_s, QJsonArray::fromStringList(words)}});
            return {};
        }
        return server.start(u"node"_s, words, {u"HOME="_s + home.path()}).transform([this] {
            connectTo({{u"url"_s, server.baseUrl()}});
        });
    }

    /// The names, or the error.
    QString tools() const
    {
        const Result<QList<PluginTool>> listed = await(runner->listTools({}));
        if (!listed)
            return listed.error().message;
        QStringList names;
        for (const PluginTool &tool : *listed)
            names += tool.name;
        return names.join(u' ');
    }

    QString call(const QString &tool, const QJsonObject &arguments = {}) const
    {
        const Result<ToolResult> result = await(runner->call(tool, arguments, {}));
        if (!result)
            return u"breakdown: "_s + result.error().message;
        return result->isError ? u"error: "_s + result->text : result->text;
    }

    Scratch home;
    ServerProcess server;
    PluginSetup setup;
    QStringList log;
    int breakdowns = 0;
    int changes = 0;
    std::unique_ptr<PluginRunner> runner;
};

} // namespace wheelhouse::testing
