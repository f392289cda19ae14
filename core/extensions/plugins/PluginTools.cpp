#include "core/extensions/plugins/PluginTools.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/tools/Refusal.h"
#include "core/tools/commands/Excerpt.h"

#include <QJsonDocument>

namespace wheelhouse {
namespace {

/// How long a turn waits for plugins to list their tools. A slower one joins a later turn.
constexpr std::chrono::seconds listingPatience{10};
/// Keeps a plugin that announces changes without end from being asked without end.
constexpr std::chrono::milliseconds relistingDelay{50};
constexpr qsizetype mostToolsOfPlugin = 500;
constexpr qsizetype longestToolDescription = 4'000;
constexpr qsizetype longestToolSchema = 64'000;
constexpr qsizetype longestPluginDetails = 64'000;
constexpr qsizetype longestPluginArguments = 1 << 20;

QList<ToolSpec> specsOf(const PluginEntry &entry, bool inSandbox)
{
    QList<ToolSpec> specs;
    if (!entry.isUsable())
        return specs;
    for (const auto &[name, own] : entry.tools) {
        if (!own.serves(inSandbox))
            continue;
        specs.append({name, textHead(own.description, longestToolDescription).toString(),
                      own.parameters.isEmpty() ? R"({"type":"object","properties":{}})"_ba : own.parameters});
    }
    return specs;
}

Result<QJsonObject> checkedArguments(const QString &text, const PluginTool &tool)
{
    if (text.size() > longestPluginArguments)
        return refusal(u"They are larger than %1 MiB."_s.arg(longestPluginArguments >> 20));
    Result<QJsonObject> arguments =
        QStringView(text).trimmed().isEmpty() ? QJsonObject() : parseJsonObject(text.toUtf8());
    if (!arguments)
        return arguments;
    const QList<SchemaFault> faults = JsonSchema(tool.parameters).faultsOf(*arguments);
    return faults.isEmpty() ? arguments : refusal(faultsText(faults));
}

ToolResult boundedResult(ToolResult result, const Redactor &redactor)
{
    Excerpt excerpt;
    excerpt.append(redactor.redact(result.text)); // Before the cut, which could halve a secret.
    result.text = excerpt.text();
    if (toJsonText(result.details).size() > longestPluginDetails)
        result.details = {};
    return result;
}

} // namespace

PluginTools::PluginTools(PluginRegistry &registry)
    : m_registry(registry)
{
    connect(&registry.supervisor(), &PluginSupervisor::toolsChanged, this, &PluginTools::relistSoon);
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout([this] {
        m_awaited.clear();
        m_listingEnded.notify();
    });
    m_relisting.setSingleShot(true);
    m_relisting.callOnTimeout([this] { relistStale(); });
}

Task<> PluginTools::refresh(QString folder)
{
    co_await m_registry.refresh(folder);
    relistStale();
    const QList<PluginEntry> entries = m_registry.entries();
    for (const PluginEntry &entry : entries) {
        if (entry.isUsable() && entry.needsListing() && entry.serves(folder)
            && m_tried.value(entry.id) != entry.basis)
            startListing(entry.id);
    }
    co_await m_listingEnded.until([this] { return m_awaited.isEmpty(); }, m_stopping.get_token());
}

QList<ToolSpec> PluginTools::specs(const QString &folder, bool inSandbox) const
{
    QList<ToolSpec> specs;
    for (const PluginEntry &entry : m_registry.entries()) {
        if (entry.serves(folder))
            specs += specsOf(entry, inSandbox);
    }
    return specs;
}

QList<ToolSpec> PluginTools::allSpecs() const
{
    QMap<QString, ToolSpec> specs;
    for (const PluginEntry &entry : m_registry.entries()) {
        for (const ToolSpec &spec : specsOf(entry, false) + specsOf(entry, true))
            specs.insert(spec.name, spec);
    }
    return specs.values();
}

QString PluginTools::resolve(const QString &name, const QString &folder) const
{
    const NamedTool *tool = find(name, folder).second;
    return tool ? tool->name : QString();
}

Result<PreparedCall> PluginTools::prepare(const QString &name, const QString &folder, const QString &text,
                                          const ToolContext &context)
{
    const auto [entry, tool] = find(name, folder);
    if (const Result<> usable = entry->usable(); !usable)
        return failure(usable);
    if (!tool->own.serves(context.inSandbox)) {
        return refusal(u"The plugin %1 does not offer %2 %3 a sandboxed session."_s.arg(
            entry->id, name, context.inSandbox ? "in"_L1 : "outside"_L1));
    }
    const Result<QJsonObject> arguments = checkedArguments(text, tool->own);
    if (!arguments)
        return refusal(u"Invalid arguments for %1. %2"_s.arg(name, arguments.error().message));

    const QJsonObject shown = context.redactor.redactJson(*arguments).toObject();
    const CallsPlugin effect{
        .plugin = entry->id,
        .arguments =
            shown.isEmpty() ? name : name + u' ' + QString::fromUtf8(QJsonDocument(shown).toJson()).trimmed(),
        .runs = context.redactor.redact(tool->own.runs.isEmpty() && !entry->plugin.tools
                                            ? entry->plugin.runs.join("; "_L1)
                                            : tool->own.runs),
        .fingerprint = entry->record.value_or(PluginRecord()).fingerprint,
        .leavesSandbox = context.inSandbox};
    return PreparedCall{
        .summary = oneLine(QString::fromUtf8(toJsonText(shown)), 200),
        .effects = {effect},
        .run = std::bind_front(&PluginTools::run, this, entry->id, tool->own.name, *arguments, context)};
}

Task<Result<>> PluginTools::relist(QString id, std::stop_token stop)
{
    m_tried[id] = m_registry.find(id).value_or(PluginEntry()).basis;
    ++m_openListings;
    const Result<PluginEntry> entry = co_await m_registry.clear(id);
    Result<> outcome = entry.transform([](const PluginEntry &) {});
    if (entry && !entry->plugin.tools) {
        Result<QList<PluginTool>> tools = co_await m_registry.supervisor().listTools(*entry, stop);
        outcome = tools.transform([&](QList<PluginTool> &listed) {
            listed.removeIf(
                [](const PluginTool &tool) { return tool.parameters.size() > longestToolSchema; });
            m_registry.keepTools(*entry, listed.mid(0, mostToolsOfPlugin));
        });
    }
    --m_openListings;
    m_awaited.remove(id);
    if (m_awaited.isEmpty())
        m_patience.stop();
    m_listingEnded.notify();
    co_return outcome;
}

Task<> PluginTools::shutDown()
{
    m_stopping.request_stop();
    m_relisting.stop();
    co_await m_registry.supervisor().shutDown();
    co_await m_listingEnded.until([this] { return m_openListings == 0; });
}

std::pair<const PluginEntry *, const NamedTool *> PluginTools::find(const QString &name,
                                                                    const QString &folder) const
{
    const bool isLong = name.contains(u'.');
    for (const PluginEntry &entry : m_registry.entries()) {
        for (const NamedTool &tool : entry.tools) {
            if (name == (isLong ? entry.longNameOf(tool) : tool.name) && entry.serves(folder))
                return {&entry, &tool};
        }
    }
    return {};
}

Task<ToolResult> PluginTools::run(QString id, QString tool, QJsonObject arguments, ToolContext context)
{
    const Result<PluginEntry> entry = co_await m_registry.clear(id);
    if (!entry)
        co_return ToolResult{.text = "Not run: "_L1 + entry.error().message, .isError = true};
    PluginSupervisor &supervisor = m_registry.supervisor();
    const bool wasRunning = supervisor.isRunning(entry->key());
    const Result<ToolResult> result = co_await supervisor.call(*entry, tool, arguments, context);
    if (!wasRunning && result && !entry->plugin.tools)
        relistSoon(entry->key());
    co_return boundedResult(
        result ? *result
               : ToolResult{.text = u"The plugin %1 failed. %2"_s.arg(id, result.error().message),
                            .isError = true},
        context.redactor);
}

void PluginTools::startListing(const QString &id)
{
    if (m_stopping.stop_requested())
        return;
    m_awaited.insert(id);
    m_patience.start(listingPatience);
    relist(id);
}

void PluginTools::relistStale()
{
    const QSet<QString> stale = std::exchange(m_stale, {});
    const QList<PluginEntry> entries = stale.isEmpty() ? QList<PluginEntry>() : m_registry.entries();
    for (const PluginEntry &entry : entries) {
        if (stale.contains(entry.key()) && m_registry.supervisor().isRunning(entry.key()))
            startListing(entry.id);
    }
}

void PluginTools::relistSoon(const QString &key)
{
    m_stale.insert(key);
    if (!m_relisting.isActive() && !m_stopping.stop_requested())
        m_relisting.start(relistingDelay);
}

} // namespace wheelhouse
