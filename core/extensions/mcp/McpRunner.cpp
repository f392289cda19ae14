#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/config/Json5Writer.h"
#include "core/extensions/mcp/McpContent.h"
#include "core/extensions/mcp/McpSession.h"
#include "core/extensions/plugins/Formats.h"

#include <QDir>

namespace wheelhouse {
namespace {

constexpr qsizetype maxMcpPages = 100;
constexpr qsizetype maxMcpListBytes = 16 << 20;
constexpr int maxMcpRounds = 8;
constexpr QLatin1StringView resourceLister{"list_resources"};
constexpr QLatin1StringView resourceReader{"read_resource"};

QList<PluginTool> resourceTools()
{
    return {{resourceLister,
             u"List the resources that this server offers, and the templates for their URIs."_s,
             R"({"type":"object","properties":{}})"},
            {resourceReader, u"Read one of this server's resources."_s,
             R"({"type":"object","properties":{"uri":{"type":"string"}},"required":["uri"]})"}};
}

std::unique_ptr<McpTransport> transportFor(const QJsonObject &entry, const Environment &environment)
{
    if (const QString url = entry["url"_L1].toString().trimmed(); !url.isEmpty())
        return httpTransport(QUrl(url), entry["headers"_L1].toObject());
    // Never our own working folder: launchers such as npx would take a project's files for the server.
    return stdioTransport({QStringList{entry["command"_L1].toString()} + toStringList(entry["args"_L1]),
                           environment, absolutePath(entry["cwd"_L1].toString(), QDir::homePath())});
}

class McpRunner : public PluginRunner
{
public:
    McpRunner(const Plugin &plugin, const PluginSetup &setup)
        : m_session(transportFor(plugin.own, setup.environment), setup.callTimeout)
    {
        connect(&m_session, &McpSession::logged, this, &PluginRunner::logged);
        connect(&m_session, &McpSession::brokeDown, this, &PluginRunner::brokeDown);
        connect(&m_session, &McpSession::renewed, this, [this] { m_isStale = true; });
        connect(&m_session, &McpSession::toolsChanged, this, [this] {
            m_isStale = true;
            emit toolsChanged();
        });
    }

    Task<Result<QList<PluginTool>>> listTools(std::stop_token stop) override
    {
        if (const Result<> opened = co_await m_session.open(stop); !opened)
            co_return failure(opened);
        m_isStale = false;
        Result<QList<JsonReply>> pages;
        if (m_session.offers("tools"_L1))
            pages = co_await fetchPages(u"tools/list"_s, stop);
        Result<QList<PluginTool>> tools = pages.and_then(std::bind_front(&McpRunner::adoptTools, this));
        m_isStale = m_isStale || !tools;
        co_return tools;
    }

    Task<Result<ToolResult>> call(QString tool, QJsonObject arguments, ToolContext context) override
    {
        Result<ToolResult> result = co_await perform(tool, arguments, context.stop);
        if (!result && result.error().code == ErrorCode::Provider)
            co_return ToolResult{.text = result.error().message, .isError = true};
        co_return result;
    }

    bool isRunning() const override { return m_session.isOpen(); }

private:
    Task<Result<ToolResult>> perform(QString tool, QJsonObject arguments, std::stop_token stop)
    {
        if (const Result<> current = co_await catchUp(stop); !current)
            co_return failure(current);
        if (m_schemas.contains(tool)) {
            const QJsonObject params{{u"name"_s, tool}, {u"arguments"_s, arguments}};
            const Result<QJsonValue> result =
                co_await complete(u"tools/call"_s, params, m_schemas.value(tool), stop);
            co_return result.transform(fromMcpToolResult);
        }
        if (tool == resourceLister)
            co_return co_await listResources(stop);
        if (tool != resourceReader)
            co_return failure(ErrorCode::Provider, u"The server no longer has a tool named %1."_s.arg(tool));
        const QJsonObject params{{u"uri"_s, arguments.value("uri"_L1)}};
        const Result<QJsonValue> result = co_await complete(u"resources/read"_s, params, {}, stop);
        co_return result.transform(fromMcpResource);
    }

    /// A server that was started again may have other tools than before.
    Task<Result<>> catchUp(std::stop_token stop)
    {
        if (Result<> opened = co_await m_session.open(stop); !opened || (m_hasListed && !m_isStale))
            co_return opened;
        const QHash<QString, QJsonObject> before = m_schemas;
        const Result<QList<PluginTool>> tools = co_await listTools(stop);
        if (!tools)
            co_return failure(tools);
        if (m_schemas != before)
            emit toolsChanged();
        co_return {};
    }

    /// A stateless server may hand back a state to be asked again with.
    Task<Result<QJsonValue>> complete(QString method, QJsonObject params, QJsonObject schema,
                                      std::stop_token stop)
    {
        for (int round = 0; round < maxMcpRounds; ++round) {
            const Result<JsonReply> reply = co_await m_session.request(method, params, stop, schema);
            if (!reply)
                co_return failure(reply);
            const QJsonValue result = reply->object["result"_L1];
            if (result["resultType"_L1] != "input_required"_L1)
                co_return result;
            if (!result["inputRequests"_L1].toObject().isEmpty())
                break;
            params.insert("requestState"_L1, result["requestState"_L1]);
        }
        co_return failure(ErrorCode::Provider,
                          u"The server asked for further input, which Wheelhouse cannot give."_s);
    }

    Task<Result<QList<JsonReply>>> fetchPages(QString method, std::stop_token stop)
    {
        QList<JsonReply> pages;
        QJsonObject params;
        for (qsizetype size = 0; pages.size() < maxMcpPages && size <= maxMcpListBytes;) {
            const Result<JsonReply> page = co_await m_session.request(method, params, stop);
            if (!page)
                co_return failure(page);
            pages += *page;
            size += page->text.size();
            const QJsonValue cursor = page->object["result"_L1]["nextCursor"_L1];
            if (!cursor.isString() || cursor == params.value("cursor"_L1))
                co_return pages;
            params.insert("cursor"_L1, cursor);
        }
        co_return failure(ErrorCode::Provider, Tr::tr("The server's list is longer than %1 pages or %2 MB.")
                                                   .arg(maxMcpPages)
                                                   .arg(maxMcpListBytes >> 20));
    }

    Task<Result<ToolResult>> listResources(std::stop_token stop)
    {
        const Result<QList<JsonReply>> resources = co_await fetchPages(u"resources/list"_s, stop);
        if (!resources)
            co_return failure(resources);
        // Not every server knows of templates.
        const Result<QList<JsonReply>> templates = co_await fetchPages(u"resources/templates/list"_s, stop);
        if (!templates && templates.error().code != ErrorCode::Provider)
            co_return failure(templates);
        QStringList lines;
        for (const JsonReply &page : *resources + templates.value_or(QList<JsonReply>())) {
            for (const QLatin1StringView list : {"resources"_L1, "resourceTemplates"_L1}) {
                for (const auto &resource : page.object["result"_L1][list].toArray())
                    lines += describeMcpResource(resource);
            }
        }
        co_return ToolResult{lines.isEmpty() ? u"The server has no resources."_s : lines.join(u'\n')};
    }

    Result<QList<PluginTool>> adoptTools(const QList<JsonReply> &pages)
    {
        QList<PluginTool> tools;
        QHash<QString, QJsonObject> schemas;
        for (const JsonReply &page : pages) {
            const Result<Json5Node> reply = parseJson5(page.text);
            const Json5Node *result = reply ? reply->find(u"result") : nullptr;
            const Json5Node *list = result ? result->find(u"tools") : nullptr;
            if (!list) {
                return failure(ErrorCode::Provider, Tr::tr("The server's list of tools cannot be read. %1")
                                                        .arg(reply ? QString() : reply.error().message));
            }
            for (const Json5Node &node : list->children) {
                const QJsonValue tool = node.toJson();
                const QString name = tool["name"_L1].toString();
                const QString objection =
                    schemas.contains(name) ? Tr::tr("it is listed twice") : objectionTo(tool);
                if (!objection.isEmpty()) {
                    emit logged(Tr::tr("The tool %1 is left out: %2.").arg(name, objection));
                    continue;
                }
                schemas.insert(name, tool["inputSchema"_L1].toObject());
                tools.append({name, tool["description"_L1].toString(tool["title"_L1].toString()),
                              Json5Writer{.lineEnd = {}}.value(*node.find(u"inputSchema"))});
            }
        }
        for (const PluginTool &tool : resourceTools()) {
            if (m_session.offers("resources"_L1) && !schemas.contains(tool.name))
                tools += tool;
        }
        m_schemas = schemas;
        m_hasListed = true;
        return tools;
    }

    QString objectionTo(const QJsonValue &tool) const
    {
        if (tool["name"_L1].toString().isEmpty() || !tool["inputSchema"_L1].isObject())
            return Tr::tr("it lacks a name or a schema");
        if (tool["execution"_L1]["taskSupport"_L1] == "required"_L1)
            return Tr::tr("it runs only as an MCP task");
        return m_session.transport().objectionTo(tool["inputSchema"_L1].toObject());
    }

    McpSession m_session;
    QHash<QString, QJsonObject> m_schemas;
    bool m_hasListed = false;
    bool m_isStale = true;
};

} // namespace

std::unique_ptr<PluginRunner> openMcpServer(const Plugin &plugin, const PluginSetup &setup)
{
    return std::make_unique<McpRunner>(plugin, setup);
}

} // namespace wheelhouse
