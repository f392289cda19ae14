#include "app/cli/Commands.h"
#include "app/cli/PluginText.h"
#include "app/cli/Terminal.h"
#include "core/base/Json.h"
#include "core/config/Json5.h"

#include <QDir>
#include <QProcess>

namespace wheelhouse {
namespace {

/// The current folder counts as a project, so that its own plugins are found.
Task<Reply> callAboutPlugin(Invocation *invocation, QString method, QString id, QJsonObject params = {})
{
    params["id"_L1] = id;
    params["folder"_L1] = QDir::currentPath();
    return invocation->call(std::move(method), params);
}

/// A text in the JSON object of `--input`.
Result<QString> inputText(const Invocation &invocation, QLatin1StringView key)
{
    const QJsonValue input = parseJson5Value(invocation.text("input"_L1)).value_or(QJsonValue());
    if (input[key].isString())
        return input[key].toString();
    return failure(ErrorCode::InvalidRequest,
                   Tr::tr("--input takes a JSON object, such as '{\"%1\": \"…\"}'.").arg(key));
}

Task<bool> agreesToRun(const Invocation *invocation, QJsonValue plugin, QString question)
{
    terminal::tell(pluginText(plugin));
    if (invocation->has("yes"_L1))
        co_return true;
    if (!terminal::isInteractive())
        co_return false;
    const std::optional<QString> answer = co_await terminal::ask(question, invocation->interrupted());
    co_return answer.value_or(QString()).trimmed().startsWith(u'y', Qt::CaseInsensitive);
}

Task<Result<>> reportOnPlugin(Invocation *invocation, QString id)
{
    const Reply plugin = co_await callAboutPlugin(invocation, u"plugins.get"_s, id);
    co_return invocation->print(plugin, pluginStateText);
}

Task<Result<>> listPluginRows(Invocation *invocation)
{
    const Reply listed = co_await invocation->call(u"plugins.list"_s, {{u"folder"_s, QDir::currentPath()}});
    co_return invocation->print(fieldOf(listed, "plugins"_L1), pluginTable);
}

Task<Result<>> showPlugin(Invocation *invocation)
{
    const Result<QString> id =
        invocation->has("ID"_L1) ? invocation->text("ID"_L1) : inputText(*invocation, "pluginId"_L1);
    if (!id)
        co_return failure(id);
    co_return invocation->print(co_await callAboutPlugin(invocation, u"plugins.get"_s, *id), pluginText);
}

Task<Result<>> validateManifest(Invocation *invocation)
{
    const Result<QString> given = inputText(*invocation, "path"_L1);
    if (!given)
        co_return failure(given);
    const QFileInfo info(*given);
    const QString path = info.suffix() == "json"_L1 ? info.absolutePath() : info.absoluteFilePath();
    const Reply plugin = co_await invocation->call(u"plugins.inspect"_s, {{u"path"_s, path}});
    if (const QString problem = plugin ? (*plugin)["problem"_L1].toString() : QString(); !problem.isEmpty())
        co_return failure(ErrorCode::InvalidRequest, problem);
    co_return invocation->print(plugin, [](const QJsonValue &valid) {
        return Tr::tr("%1 is valid.").arg(valid["id"_L1].toString());
    });
}

Task<Result<>> installPlugin(Invocation *invocation)
{
    const QString given = invocation->text("PATH_OR_PACKAGE"_L1);
    const QString source = QFileInfo::exists(given) ? QFileInfo(given).absoluteFilePath() : given;
    const Reply staged = co_await invocation->call(u"plugins.stage"_s, {{u"source"_s, source}});
    if (!staged)
        co_return failure(staged);

    QJsonObject params{{u"stageId"_s, (*staged)["stageId"_L1]}};
    const QString question = (*staged)["replaces"_L1].toBool()
                                 ? Tr::tr("Replace the installed one, and enable it? [y/N] ")
                                 : Tr::tr("Install and enable it? [y/N] ");
    if (!co_await agreesToRun(invocation, (*staged)["plugin"_L1], question)) {
        co_await invocation->call(u"plugins.discard"_s, params);
        co_return failure(ErrorCode::Forbidden,
                          Tr::tr("Nothing was installed. To install it unasked, add --yes."));
    }
    params["enable"_L1] = true;
    const Reply installed = co_await invocation->call(u"plugins.install"_s, params);
    if (!installed)
        co_return failure(installed);
    co_return co_await reportOnPlugin(invocation, (*installed)["id"_L1].toString());
}

Task<Result<>> enableListedPlugin(Invocation *invocation)
{
    const QString id = invocation->text("ID"_L1);
    const Reply plugin = co_await callAboutPlugin(invocation, u"plugins.get"_s, id);
    if (!plugin)
        co_return failure(plugin);
    if (terminal::isInteractive() && !co_await agreesToRun(invocation, *plugin, Tr::tr("Enable it? [y/N] ")))
        co_return failure(ErrorCode::Forbidden, Tr::tr("Nothing was changed."));
    const Reply enabled = co_await callAboutPlugin(invocation, u"plugins.enable"_s, id,
                                                   {{u"fingerprint"_s, (*plugin)["fingerprint"_L1]}});
    co_return enabled ? co_await reportOnPlugin(invocation, id) : failure(enabled);
}

Task<Result<>> changePlugin(Invocation *invocation, QString method, QString confirmation)
{
    const QString id = invocation->text("ID"_L1);
    const Reply changed = co_await callAboutPlugin(invocation, method, id);
    co_return invocation->print(changed, [&](const QJsonValue &) { return confirmation.arg(id); });
}

Result<QJsonObject> pairsOf(const QStringList &texts)
{
    QJsonObject pairs;
    for (const QString &text : texts) {
        if (text.indexOf(u'=') < 1)
            return failure(ErrorCode::InvalidRequest, Tr::tr("Write each variable or header as NAME=VALUE."));
        pairs[text.section(u'=', 0, 0)] = text.section(u'=', 1);
    }
    return pairs;
}

Task<Result<>> addServerEntry(Invocation *invocation)
{
    QJsonObject params{{u"id"_s, invocation->text("ID"_L1)}};
    if (const QStringList words = QProcess::splitCommand(invocation->text("command"_L1)); !words.isEmpty()) {
        params["command"_L1] = words.first();
        params["args"_L1] = QJsonArray::fromStringList(words.sliced(1));
        params["cwd"_L1] = QDir::currentPath();
    }
    if (invocation->has("url"_L1))
        params["url"_L1] = invocation->text("url"_L1);
    for (const auto &[option, key] : {std::pair("env"_L1, "env"_L1), std::pair("header"_L1, "headers"_L1)}) {
        const Result<QJsonObject> pairs = pairsOf(invocation->texts(option));
        if (!pairs)
            co_return failure(pairs);
        if (!pairs->isEmpty())
            params[key] = *pairs;
    }
    const Reply added = co_await invocation->call(u"plugins.addServer"_s, params);
    co_return added ? co_await reportOnPlugin(invocation, (*added)["id"_L1].toString()) : failure(added);
}

} // namespace

QList<CliCommand> pluginCommands()
{
    const CommandOption id{"ID", CommandOption::Required, Tr::tr("The plugin's id")};
    const CommandOption yes{"-y,--yes", CommandOption::Flag, Tr::tr("Do not ask first")};
    return {
        {"plugins", Tr::tr("Install, enable and write plugins")},
        {"plugins list", Tr::tr("List the plugins and MCP servers"), {jsonOption()}, listPluginRows},
        {"plugins info",
         Tr::tr("Show what a plugin runs, its tools and its log"),
         {id, jsonOption()},
         showPlugin},
        {"plugins install",
         Tr::tr("Show what a plugin will run, then install and enable it"),
         {{"PATH_OR_PACKAGE", CommandOption::Required,
           Tr::tr("A folder, a script, an archive or an npm package")},
          yes,
          jsonOption()},
         installPlugin},
        {"plugins enable",
         Tr::tr("Let a plugin run, with the files that it has now"),
         {id, yes, jsonOption()},
         enableListedPlugin},
        {"plugins disable",
         Tr::tr("Stop a plugin and keep it off"),
         {id, jsonOption()},
         [](Invocation *invocation) {
             return changePlugin(invocation, u"plugins.disable"_s, Tr::tr("%1 is off."));
         }},
        {"plugins remove",
         Tr::tr("Delete an installed plugin or an MCP server, and its settings"),
         {id, jsonOption()},
         [](Invocation *invocation) {
             return changePlugin(invocation, u"plugins.remove"_s, Tr::tr("%1 is removed."));
         }},
        {"plugins add-server",
         Tr::tr("Add an MCP server, by its command or its address"),
         {{"ID", CommandOption::Required, Tr::tr("A name for it")},
          {"--command", CommandOption::Optional,
           Tr::tr("The program and its arguments. Double quotes group words")},
          {"--url", CommandOption::Optional, Tr::tr("Its address, in place of a command")},
          {"--env", CommandOption::Repeated, Tr::tr("A variable for the program, as NAME=VALUE")},
          {"--header", CommandOption::Repeated, Tr::tr("An HTTP header, as NAME=VALUE")},
          jsonOption()},
         addServerEntry},
        {"plugin:list", Tr::tr("The same as plugins list"), {jsonOption()}, listPluginRows},
        {"plugin:info",
         Tr::tr("The same as plugins info"),
         {{"--input", CommandOption::Required, Tr::tr("JSON with a pluginId")}, jsonOption()},
         showPlugin},
        {"plugin:validate",
         Tr::tr("Check a plugin's manifest, without running it"),
         {{"--input", CommandOption::Required, Tr::tr("JSON with a path")}, jsonOption()},
         validateManifest},
    };
}

} // namespace wheelhouse
